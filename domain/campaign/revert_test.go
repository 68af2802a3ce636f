package campaign_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/systems/solomonic"
	"khatam/persistence/sandbox"
)

// latest is the id of the newest change.
func latest(t *testing.T, table *sandbox.Table) int64 {
	undo, _, err := table.Ends()
	require.NoError(t, err)
	return undo.ID
}

func always(take bool) campaign.Ruling { return func(record.Clash) bool { return take } }

func yusuf(t *testing.T) *sandbox.Table {
	table := sandbox.Empty(t)
	table.Put("spirit", "name=Nar might=10")
	table.Put("naranj", "name=Fire level=15")
	table.Put("sahir", `name=Yusuf gift=yes arts={"summoning":15,"alchemy":5} abilities.Penetration=9 naranjs=Fire spirits=Nar vis=[{"art":"Vim","pawns":9}]`)
	table.Put("sahir", "name=Maryam")
	return table
}

func TestOneChangeIsTakenBackFromUnderOthers(t *testing.T) {
	later := func(table *sandbox.Table) {
		table.Play("solomonic.vis", "from=Yusuf to=Maryam pawns=3")
		table.Play("solomonic.vis", "to=Yusuf art=Ignem pawns=2")
		table.Change("Yusuf", "age=40 abilities.Bargain=2")
		table.Change("Maryam", "age=50")
	}
	clean, table := yusuf(t), yusuf(t)
	later(clean)
	table.Play("solomonic.cast", "sahir=Yusuf naranj=Fire vis.Vim=1", 2) // a miss by 6: a pawn, Strength and fatigue
	wrong, err := table.ChangeOf(table.ID("Yusuf casts Fire"))
	require.NoError(t, err)
	later(table)
	before := table.Contents()

	preview, err := table.PreviewRevert(wrong, nil)
	require.NoError(t, err)
	require.Empty(t, preview.Conflicts)
	require.Equal(t, before, table.Contents())
	_, err = table.Revert(wrong, nil)
	require.NoError(t, err)
	for _, name := range []string{"Yusuf", "Maryam"} {
		require.True(t, record.Alike(clean.Read[record.Record](name), table.Read[record.Record](name)), name)
	}
	require.True(t, table.Read[*campaign.Entry]("Taken back: Yusuf casts Fire").Hidden)
	_, err = table.Revert(wrong, always(true))
	require.ErrorContains(t, err, "is left to take back")
	_, err = table.Undo(campaign.Latest)
	require.NoError(t, err)
	require.Equal(t, before, table.Contents())
}

func TestALaterChangeToTheSameFieldIsPutToTheGM(t *testing.T) {
	for take, age := range map[bool]int{true: 25, false: 40} {
		table := yusuf(t)
		table.Change("Yusuf", "age=30 size=1")
		wrong := latest(t, table)
		table.Change("Yusuf", "age=40")
		_, err := table.Revert(wrong, nil)
		require.ErrorContains(t, err, "Yusuf, Age: taking it back gives “25”, but it is now “40” (Edit Yusuf)")
		_, err = table.Revert(wrong, always(take))
		require.NoError(t, err)
		sahir := table.Read[*solomonic.Sahir]("Yusuf")
		require.Equal(t, []int{age, 0}, []int{sahir.Age, sahir.Size})
	}
}

func TestWhatDependsOnAChangeIsPutToTheGM(t *testing.T) {
	table := yusuf(t)
	conflicts := func(change int64) string {
		_, err := table.Revert(change, nil)
		require.Error(t, err)
		return err.Error()
	}
	table.Play("solomonic.vis", "from=Yusuf to=Maryam pawns=3")
	gift := latest(t, table)
	table.Play("solomonic.vis", "from=Maryam pawns=2")
	require.Contains(t, conflicts(gift), "Vim would stand at −2")

	table.Put("spirit", "name=Rih might=5 intelligent=no")
	added := latest(t, table)
	table.Change("Rih", "revealed=form,might,realm")
	table.Play("solomonic.summon", "sahir=Yusuf spirit=Rih", 9)
	summoned := latest(t, table)
	table.Play("solomonic.cast", "sahir=Yusuf naranj=Fire spirit=Rih", 9)
	require.Contains(t, conflicts(summoned), "being without Rih”, but it is now “relied on” (Yusuf casts Fire)")

	require.Contains(t, conflicts(added), "changed since")
	_, err := table.Revert(added, always(true))
	require.NoError(t, err)
	require.Len(t, table.Read[*solomonic.Sahir]("Yusuf").Spirits, 1)
	table.Sound()
}

func TestADeletionIsTakenBackWithItsLinks(t *testing.T) {
	table := yusuf(t)
	before := table.Read[record.Record]("Yusuf")
	require.NoError(t, table.Delete(table.ID("Fire"), true))
	deleted := latest(t, table)
	table.Change("Maryam", "age=50")
	_, err := table.Revert(deleted, nil)
	require.NoError(t, err)
	require.True(t, record.Alike(before, table.Read[record.Record]("Yusuf")))
	_, err = table.Revert(999, nil)
	require.ErrorContains(t, err, "no change 999")
}

func TestAnImportThatChangedMoreRecordsThanAnEntryCanNameIsTakenBack(t *testing.T) {
	table, rows := sandbox.Empty(t), "Note,Tags\n"
	for i := range record.MaxRows + 1 {
		rows += fmt.Sprintf("Page %d,old\n", i)
	}
	table.Import(campaign.Keep, sandbox.File("a.csv", rows))
	table.Import(campaign.Update, sandbox.File("a.csv", strings.ReplaceAll(rows, "old", "new")))
	_, err := table.Revert(latest(t, table), nil)
	require.NoError(t, err)
	require.Equal(t, "old", table.Read[*campaign.Note]("Page 10000").Tags)
}

func TestAnyChangeInTheDemoCanBeTakenBackSoundly(t *testing.T) {
	table := sandbox.Demo(t)
	before := table.Contents()
	history, err := table.History(campaign.HistoryQuery{})
	require.NoError(t, err)
	for i, change := range history {
		if _, err := table.Revert(change.ID, always(i%2 == 0)); err != nil {
			require.Regexp(t, "is left to take back|cannot stand without", err.Error(), change.Label)
			continue
		}
		if i%10 == 0 {
			table.Sound()
		}
		_, err = table.Undo(campaign.Latest)
		require.NoError(t, err)
	}
	require.Equal(t, before, table.Contents())
}

func TestRevertingAsksBeforeItPutsTheDateBackUnderLaterEntries(t *testing.T) {
	table := sandbox.Empty(t)
	table.Play("solomonic.night", "days=3")
	night, _, err := table.Ends()
	require.NoError(t, err)
	table.Put("chronicle", "name=Later")
	_, err = table.Revert(night.ID, nil)
	require.ErrorContains(t, err, "Today's date")
	_, err = table.Revert(night.ID, func(record.Clash) bool { return false })
	require.NoError(t, err)
	require.Equal(t, "4 Spring 1220", table.View().Today().String())
}
