package agenda_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/agenda"
	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/editing"
	"khatam/domain/history"
	"khatam/domain/record"
	"khatam/persistence/campaigntest"
)

// lapsing is the demo, in which something of every system is about to run out.
func lapsing(t *testing.T) *campaigntest.Saga {
	saga := campaigntest.Demo(t)
	saga.Put("binder", "name=Mae fasting-since=today")
	saga.Put("wizard", "name=Oswin")
	saga.Put("utterance", "name=Oswin's call wizard=Oswin state=in force spoken=today ends=+10")
	return saga
}

func move(t *testing.T, saga *campaigntest.Saga, dates ...calendar.Date) {
	t.Helper()
	for _, date := range dates {
		_, err := agenda.Advance(saga.Campaign, date)
		require.NoError(t, err)
	}
}

func namesIn(diffs []record.Diff) (names []string) {
	for _, diff := range diffs {
		names = append(names, diff.Name)
	}
	return names
}

func TestAMoveNamesWhatItEndsAndAMoveBackRestoresIt(t *testing.T) {
	saga := lapsing(t)
	before, today := saga.Contents(), saga.View().Today()
	far := today.Plus(10 * calendar.Year)
	move(t, saga, far)
	ended, err := agenda.TimeChanges(saga.Campaign, today)
	require.NoError(t, err)
	require.Subset(t, namesIn(ended), []string{"Idris al-Tabib", "Oswin's call", "Oswin's call runs out"})
	require.Contains(t, fmt.Sprint(ended), "Umm al-Biʾr")

	move(t, saga, today)
	require.Equal(t, before, saga.Contents())
	restored, err := agenda.TimeChanges(saga.Campaign, far)
	require.NoError(t, err)
	require.ElementsMatch(t, namesIn(ended), namesIn(restored))
}

// state is the campaign without the ids of the chronicle's entries, which differ from one playing to the next.
func state(saga *campaigntest.Saga) (lines []string) {
	for _, name := range []string{"Idris al-Tabib", "Oswin", "Oswin's call"} {
		lines = append(lines, saga.Shown(name))
	}
	return slices.Concat(lines, saga.Names(campaign.Query{Kinds: []string{chronicle.Kind.Key}}))
}

func TestAnyWayToADateLeavesTheSameRecordsAsTheDirectOne(t *testing.T) {
	for _, days := range [][]int{
		{3650, 2},
		{3650, 20},
		{3650, 200},
		{5, 100, 3650, 20},
		{3650, 200, 2},
		{3650, 0, 3650, 2},
		{200, 2, 3650, -30, 0},
	} {
		t.Run(fmt.Sprint(days), func(t *testing.T) {
			direct, roundabout := lapsing(t), lapsing(t)
			today := direct.View().Today()
			move(t, direct, today.Plus(days[len(days)-1]))
			for _, day := range days {
				roundabout.Change("campaign", fmt.Sprint("open-season=", today, " date=", today.Plus(day)))
			}
			require.Equal(t, state(direct), state(roundabout))
			roundabout.Sound()
		})
	}
}

func TestAMoveBackKeepsWhatTheGMHasDoneSince(t *testing.T) {
	saga := lapsing(t)
	today := saga.View().Today()
	move(t, saga, today.Plus(10*calendar.Year))
	saga.Change("Mae", "fasting-since=1 Spring 1219 notes=Written meanwhile")
	require.NoError(t, editing.Delete(saga.Campaign, saga.ID("Umm al-Biʾr"), true))
	move(t, saga, today)
	require.Contains(t, saga.Shown("Mae"), `"fasting-since":"1 Spring 1219"`)
	require.Contains(t, saga.Shown("Mae"), "Written meanwhile")
	saga.Sound()
}

func TestTakingAMoveBackRestoresNothingTwice(t *testing.T) {
	saga := lapsing(t)
	before := saga.Shown("Idris al-Tabib")
	move(t, saga, saga.View().Today().Plus(10*calendar.Year))
	moved, _, err := saga.Ends()
	require.NoError(t, err)
	_, err = history.Revert(saga.Campaign, moved.ID, func(record.Clash) bool { return true })
	require.NoError(t, err)
	require.Equal(t, before, saga.Shown("Idris al-Tabib"))
}
