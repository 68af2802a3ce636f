package campaign_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/dice"
	"khatam/domain/ritual"
	"khatam/persistence/sandbox"
)

const tallywick = "operator=Corvane Ashe demon=Tallywick sp=20"

func TestAPreparedRitualOutlastsPlayingItAndReadsTheRecordsAfresh(t *testing.T) {
	table := sandbox.Demo(t)
	unfinished, err := table.Drafts()
	require.NoError(t, err)
	sitting := table.Begin("demons.summon", tallywick)
	require.NoError(t, sitting.Modify(ritual.Modifier{Total: "Power (POWER)", Label: "New moon", Amount: 2}))
	require.NoError(t, sitting.Keep())
	_, err = sitting.Prepare(" ")
	require.ErrorContains(t, err, "needs a name")
	_, err = sitting.Prepare("Friday's Fête")
	require.NoError(t, err)
	table.Change("Tallywick", "name=Tally")
	table.Reopen()

	for range 2 {
		preset, found, err := table.PreparedAs("fridays fete")
		require.NoError(t, err)
		require.True(t, found)
		require.Equal(t, table.ID("Corvane Ashe"), preset.Actor)
		again, err := table.ResumeRitual(preset.Draft)
		require.NoError(t, err)
		require.Equal(t, "Corvane Ashe summons Tally", again.Plan.Title)
		require.Equal(t, sitting.Progress.Script.Modifiers, again.Progress.Script.Modifiers)
		require.NoError(t, again.RollTheRest(dice.Seeded(1)))
		require.NoError(t, again.Keep())
		_, err = again.Finish()
		require.NoError(t, err)
	}
	left, err := table.Drafts()
	require.NoError(t, err)
	require.Equal(t, unfinished, left)

	require.NoError(t, table.Delete(table.ID("Tally"), true))
	preset, _, _ := table.PreparedAs("fridays fete")
	orphan, err := table.ResumeRitual(preset.Draft)
	require.NoError(t, err)
	require.ErrorContains(t, orphan.Ready(), "Demon (demon): the record that this points at is gone")
}

func TestEachActorRepeatsTheirOwnLastSetUp(t *testing.T) {
	table := sandbox.Demo(t)
	table.Play("solomonic.roll", "who=Nadira bint Hamid ease=3", 5)
	table.Play("solomonic.roll", "who=Nadira bint Hamid ease=15", 5)
	table.Play("solomonic.roll", "who=Captain Rustam ease=9", 5)
	for keys, want := range map[string]string{"who=Nadira bint Hamid": "against 15", "": "against 9"} {
		last, found, err := table.Begin("solomonic.roll", keys).Last()
		require.NoError(t, err)
		require.True(t, found)
		again, err := table.ResumeRitual(last.Draft)
		require.NoError(t, err)
		require.Contains(t, again.Progress.Prompt.Text, want)
	}
	_, found, err := table.Begin("solomonic.roll", "who=Zawbaʿa").Last()
	require.NoError(t, err)
	require.False(t, found)
}

func TestARehearsalLeavesTheFileAsItWas(t *testing.T) {
	table := sandbox.Demo(t)
	before, err := os.ReadFile(table.Path)
	require.NoError(t, err)
	sitting := table.Begin("demons.summon", "operator=Pell demon=Halphoreth")
	require.NoError(t, sitting.BeginRehearsal())
	require.NoError(t, sitting.Overrule())
	require.NoError(t, sitting.RollTheRest(dice.Seeded(1)))
	accounts, err := sitting.Preview()
	require.NoError(t, err)
	require.NotEmpty(t, accounts)
	_, err = sitting.Finish()
	require.ErrorContains(t, err, "a rehearsal is not written")
	after, err := os.ReadFile(table.Path)
	require.NoError(t, err)
	require.True(t, string(before) == string(after), "the file changed")

	require.NoError(t, sitting.Keep())
	kept, err := table.ResumeRitual(sitting.DraftID())
	require.NoError(t, err)
	require.NoError(t, sitting.EndRehearsal())
	for _, earnest := range []*campaign.Sitting{sitting, kept} {
		require.False(t, earnest.Begun())
		require.ErrorAs(t, earnest.Ready(), new(*campaign.RefusalError), "the overruling was part of the rehearsal")
	}
}
