package history_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/editing"
	"khatam/domain/exchange"
	"khatam/domain/history"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/systems/solomonic/model"
	"khatam/persistence/campaigntest"
)

// latest is the id of the newest change.
func latest(t *testing.T, saga *campaigntest.Saga) int64 {
	undo, _, err := saga.Ends()
	require.NoError(t, err)
	return undo.ID
}

func always(take bool) history.Ruling { return func(record.Clash) bool { return take } }

func yusuf(t *testing.T) *campaigntest.Saga {
	saga := campaigntest.Empty(t)
	saga.Put("spirit", "name=Nar might=10")
	saga.Put("naranj", "name=Fire level=15")
	saga.Put("sahir",
		`name=Yusuf gift=yes arts={"summoning":15,"alchemy":5} abilities.Penetration=9 naranjs=Fire spirits=Nar vis=[{"art":"Vim","pawns":9}]`)
	saga.Put("sahir", "name=Maryam")
	return saga
}

func TestOneChangeIsTakenBackFromUnderOthers(t *testing.T) {
	later := func(saga *campaigntest.Saga) {
		saga.Play("solomonic.vis", "from=Yusuf to=Maryam pawns=3")
		saga.Play("solomonic.vis", "to=Yusuf art=Ignem pawns=2")
		saga.Change("Yusuf", "age=40 abilities.Bargain=2")
		saga.Change("Maryam", "age=50")
	}
	clean, saga := yusuf(t), yusuf(t)
	later(clean)
	saga.Play("solomonic.cast", "sahir=Yusuf naranj=Fire vis.Vim=1", 2) // a miss by 6: a pawn, Strength and fatigue
	wrong, err := history.ChangeOf(saga.Campaign, saga.ID("Yusuf casts Fire"))
	require.NoError(t, err)
	later(saga)
	before := saga.Contents()

	preview, err := history.PreviewRevert(saga.Campaign, wrong, nil)
	require.NoError(t, err)
	require.Empty(t, preview.Conflicts)
	require.Equal(t, before, saga.Contents())
	_, err = history.Revert(saga.Campaign, wrong, nil)
	require.NoError(t, err)
	for _, name := range []string{"Yusuf", "Maryam"} {
		require.True(t, record.Alike(clean.Read[record.Record](name), saga.Read[record.Record](name)), name)
	}
	require.True(t, saga.Read[*chronicle.Entry]("Taken back: Yusuf casts Fire").Hidden)
	_, err = history.Revert(saga.Campaign, wrong, always(true))
	require.ErrorContains(t, err, "is left to take back")
	_, err = saga.Undo(campaign.Latest)
	require.NoError(t, err)
	require.Equal(t, before, saga.Contents())
}

func TestALaterChangeToTheSameFieldIsPutToTheGM(t *testing.T) {
	for take, age := range map[bool]int{true: 25, false: 40} {
		saga := yusuf(t)
		saga.Change("Yusuf", "age=30 size=1")
		wrong := latest(t, saga)
		saga.Change("Yusuf", "age=40")
		_, err := history.Revert(saga.Campaign, wrong, nil)
		require.ErrorContains(t, err, "Yusuf, Age: taking it back gives “25”, but it is now “40” (Edit Yusuf)")
		_, err = history.Revert(saga.Campaign, wrong, always(take))
		require.NoError(t, err)
		sahir := saga.Read[*model.Sahir]("Yusuf")
		require.Equal(t, []int{age, 0}, []int{sahir.Age, sahir.Size})
	}
}

func TestWhatDependsOnAChangeIsPutToTheGM(t *testing.T) {
	saga := yusuf(t)
	conflicts := func(change int64) string {
		_, err := history.Revert(saga.Campaign, change, nil)
		require.Error(t, err)
		return err.Error()
	}
	saga.Play("solomonic.vis", "from=Yusuf to=Maryam pawns=3")
	gift := latest(t, saga)
	saga.Play("solomonic.vis", "from=Maryam pawns=2")
	require.Contains(t, conflicts(gift), "Vim would stand at −2")

	saga.Put("spirit", "name=Rih might=5 intelligent=no")
	added := latest(t, saga)
	saga.Change("Rih", "revealed=form,might,realm")
	saga.Play("solomonic.summon", "sahir=Yusuf spirit=Rih", 9)
	summoned := latest(t, saga)
	saga.Play("solomonic.cast", "sahir=Yusuf naranj=Fire spirit=Rih", 9)
	require.Contains(t, conflicts(summoned), "being without Rih”, but it is now “relied on” (Yusuf casts Fire)")

	require.Contains(t, conflicts(added), "changed since")
	_, err := history.Revert(saga.Campaign, added, always(true))
	require.NoError(t, err)
	require.Len(t, saga.Read[*model.Sahir]("Yusuf").Spirits, 1)
	saga.Sound()
}

func TestADeletionIsTakenBackWithItsLinks(t *testing.T) {
	saga := yusuf(t)
	before := saga.Read[record.Record]("Yusuf")
	require.NoError(t, editing.Delete(saga.Campaign, saga.ID("Fire"), true))
	deleted := latest(t, saga)
	saga.Change("Maryam", "age=50")
	_, err := history.Revert(saga.Campaign, deleted, nil)
	require.NoError(t, err)
	require.True(t, record.Alike(before, saga.Read[record.Record]("Yusuf")))
	_, err = history.Revert(saga.Campaign, 999, nil)
	require.ErrorContains(t, err, "no change 999")
}

func TestAnImportThatChangedMoreRecordsThanAnEntryCanNameIsTakenBack(t *testing.T) {
	saga, rows := campaigntest.Empty(t), "Note,Tags\n"
	for i := range record.MaxRows + 1 {
		rows += fmt.Sprintf("Page %d,old\n", i)
	}
	saga.Import(exchange.Keep, campaigntest.File("a.csv", rows))
	saga.Import(exchange.Update, campaigntest.File("a.csv", strings.ReplaceAll(rows, "old", "new")))
	_, err := history.Revert(saga.Campaign, latest(t, saga), nil)
	require.NoError(t, err)
	require.Equal(t, "old", saga.Read[*rules.Note]("Page 10000").Tags)
}

func TestAnyChangeInTheDemoCanBeTakenBackSoundly(t *testing.T) {
	saga := campaigntest.Demo(t)
	before := saga.Contents()
	changesets, err := saga.History(campaign.HistoryQuery{})
	require.NoError(t, err)
	for i, change := range changesets {
		if _, err := history.Revert(saga.Campaign, change.ID, always(i%2 == 0)); err != nil {
			require.Regexp(t, "is left to take back|cannot stand without", err.Error(), change.Label)
			continue
		}
		if i%10 == 0 {
			saga.Sound()
		}
		_, err = saga.Undo(campaign.Latest)
		require.NoError(t, err)
	}
	require.Equal(t, before, saga.Contents())
}

func TestRevertingAsksBeforeItPutsTheDateBackUnderLaterEntries(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Play("solomonic.night", "days=3")
	night, _, err := saga.Ends()
	require.NoError(t, err)
	saga.Put("chronicle", "name=Later")
	_, err = history.Revert(saga.Campaign, night.ID, nil)
	require.ErrorContains(t, err, "Today's date")
	_, err = history.Revert(saga.Campaign, night.ID, func(record.Clash) bool { return false })
	require.NoError(t, err)
	require.Equal(t, "4 Spring 1220", saga.View().Today().String())
}
