package play_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/dice"
	"khatam/domain/editing"
	"khatam/domain/play"
	"khatam/domain/ritual"
	"khatam/persistence/campaigntest"
)

const tallywick = "operator=Corvane Ashe demon=Tallywick sp=20"

func TestAPreparedRitualOutlastsPlayingItAndReadsTheRecordsAfresh(t *testing.T) {
	saga := campaigntest.Demo(t)
	unfinished, err := saga.Drafts()
	require.NoError(t, err)
	session := saga.Begin("demons.summon", tallywick)
	require.NoError(t, session.Modify(ritual.Modifier{Total: "Power (POWER)", Label: "New moon", Amount: 2}))
	require.NoError(t, session.Keep())
	_, err = session.Prepare(" ")
	require.ErrorContains(t, err, "needs a name")
	_, err = session.Prepare("Friday's Fête")
	require.NoError(t, err)
	saga.Change("Tallywick", "name=Tally")
	saga.Reopen()

	for range 2 {
		preset, found, err := play.PreparedAs(saga.Campaign, "fridays fete")
		require.NoError(t, err)
		require.True(t, found)
		require.Equal(t, saga.ID("Corvane Ashe"), preset.Actor)
		again, err := play.Resume(saga.Campaign, preset.Draft)
		require.NoError(t, err)
		require.Equal(t, "Corvane Ashe summons Tally", again.Plan.Title)
		require.Equal(t, session.Progress.Script.Modifiers, again.Progress.Script.Modifiers)
		require.NoError(t, again.RollTheRest(dice.Seeded(1)))
		require.NoError(t, again.Keep())
		_, err = again.Finish()
		require.NoError(t, err)
	}
	left, err := saga.Drafts()
	require.NoError(t, err)
	require.Equal(t, unfinished, left)

	require.NoError(t, editing.Delete(saga.Campaign, saga.ID("Tally"), true))
	preset, _, _ := play.PreparedAs(saga.Campaign, "fridays fete")
	orphan, err := play.Resume(saga.Campaign, preset.Draft)
	require.NoError(t, err)
	require.ErrorContains(t, orphan.Ready(), "Demon (demon): the record that this points at is gone")
}

func TestEachActorRepeatsTheirOwnLastSetUp(t *testing.T) {
	saga := campaigntest.Demo(t)
	saga.Play("solomonic.roll", "who=Nadira bint Hamid ease=3", 5)
	saga.Play("solomonic.roll", "who=Nadira bint Hamid ease=15", 5)
	saga.Play("solomonic.roll", "who=Captain Rustam ease=9", 5)
	for keys, want := range map[string]string{"who=Nadira bint Hamid": "against 15", "": "against 9"} {
		last, found, err := saga.Begin("solomonic.roll", keys).Last()
		require.NoError(t, err)
		require.True(t, found)
		again, err := play.Resume(saga.Campaign, last.Draft)
		require.NoError(t, err)
		require.Contains(t, again.Progress.Prompt.Text, want)
	}
	_, found, err := saga.Begin("solomonic.roll", "who=Zawbaʿa").Last()
	require.NoError(t, err)
	require.False(t, found)
}

func TestARehearsalLeavesTheFileAsItWas(t *testing.T) {
	saga := campaigntest.Demo(t)
	before, err := os.ReadFile(saga.Path)
	require.NoError(t, err)
	session := saga.Begin("demons.summon", "operator=Pell demon=Halphoreth")
	require.NoError(t, session.BeginRehearsal())
	require.NoError(t, session.Overrule())
	require.NoError(t, session.RollTheRest(dice.Seeded(1)))
	diffs, err := session.Preview()
	require.NoError(t, err)
	require.NotEmpty(t, diffs)
	_, err = session.Finish()
	require.ErrorContains(t, err, "a rehearsal is not written")
	after, err := os.ReadFile(saga.Path)
	require.NoError(t, err)
	require.True(t, string(before) == string(after), "the file changed")

	require.NoError(t, session.Keep())
	kept, err := play.Resume(saga.Campaign, session.DraftID())
	require.NoError(t, err)
	require.NoError(t, session.EndRehearsal())
	for _, earnest := range []*play.Session{session, kept} {
		require.False(t, earnest.Begun())
		require.ErrorAs(t, earnest.Ready(), new(*play.RefusalError), "the overruling was part of the rehearsal")
	}
}
