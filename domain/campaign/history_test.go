package campaign_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/agenda"
	"khatam/domain/campaign"
	"khatam/domain/editing"
	"khatam/domain/history"
	"khatam/persistence/campaigntest"
)

func TestRandomWorkUndoesAndRedoesExactlyAcrossRestarts(t *testing.T) {
	saga, random := campaigntest.Demo(t), rand.New(rand.NewPCG(1, 2))
	states := []string{saga.Contents()}
	for i := 0; len(states) < 40; i++ {
		rows, err := saga.List(campaign.Query{Kinds: saga.Catalog.SystemKinds(), Except: []string{"season"}})
		require.NoError(t, err)
		id := rows[random.IntN(len(rows))].ID
		switch random.IntN(5) {
		case 0:
			// A refusal must leave the campaign as it was, which is checked below.
			_, _ = editing.Duplicate(saga.Campaign, id)
		case 1:
			_ = editing.Delete(saga.Campaign, id, true)
		case 2:
			_, err = agenda.Advance(saga.Campaign, saga.View().Today().Plus(1+random.IntN(50)))
		default:
			err = editing.Set(saga.Campaign, id, campaigntest.Keys(fmt.Sprintf("name=Renamed %d", i))...)
		}
		require.NoError(t, err)
		if now := saga.Contents(); now != states[len(states)-1] {
			states = append(states, now)
		}
	}
	for i := len(states) - 2; i >= 0; i-- {
		saga.Reopen()
		_, err := saga.Undo(campaign.Latest)
		require.NoError(t, err)
		require.Equal(t, states[i], saga.Contents())
	}
	saga.Sound()
	for _, state := range states[1:] {
		_, err := saga.Redo(campaign.Latest)
		require.NoError(t, err)
		require.Equal(t, state, saga.Contents())
	}
	saga.Sound()
	_, err := saga.Redo(campaign.Latest)
	require.ErrorIs(t, err, campaign.ErrNothingToRedo)
}

func TestUndoRefusesWhenAnotherProcessIsOnTop(t *testing.T) {
	saga := campaigntest.Empty(t)
	_, err := saga.Undo(campaign.Latest)
	require.ErrorIs(t, err, campaign.ErrNothingToUndo)
	id := saga.Put("binder", "name=Mae")
	mine, _, err := saga.Ends()
	require.NoError(t, err)

	other, err := saga.Files.Open(saga.Path)
	require.NoError(t, err)
	require.NoError(t, editing.Set(other, id, campaigntest.Keys("level=2")...))
	require.NoError(t, other.Close())
	_, err = saga.Undo(mine.ID)
	require.ErrorIs(t, err, campaign.ErrMovedOn)
}

func TestHistoryReadsInTheGamesWords(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("chamber", "name=Crypt")
	saga.Put("binder", "name=Mae")
	saga.Change("Mae", "level=9")
	_, err := saga.Undo(campaign.Latest)
	require.NoError(t, err)
	saga.Change("Mae", "level=2 chamber=Crypt rituals.E/L=4 battles.1.amount=0.5 battles.1.source=A dream")
	saga.Change("Mae", "level=2")

	changesets, err := saga.History(campaign.HistoryQuery{Record: saga.ID("Mae")})
	require.NoError(t, err)
	require.Len(t, changesets, 2, "a new change drops the undone one, and an edit that changes nothing is no step")
	require.Equal(t, []string{"Edit Mae", "Add binder Mae"}, []string{changesets[0].Label, changesets[1].Label})
	diffs, err := history.Diffs(saga.Campaign, changesets[0].ID)
	require.NoError(t, err)
	require.Equal(t, "[Binder Level: 1 → 2 Usual chamber: "+
		"none → Crypt Ritual Levels, E/L: none → 4 Battle experience: added +0.5, A dream]",
		fmt.Sprint(diffs[0].Differences))

	saga.Change("Mae", "battles.1.amount=2")
	newest, _, err := saga.Ends()
	require.NoError(t, err)
	diffs, err = history.Diffs(saga.Campaign, newest.ID)
	require.NoError(t, err)
	require.Equal(t, "[Battle experience: +0.5, A dream → +2, A dream]", fmt.Sprint(diffs[0].Differences))
}
