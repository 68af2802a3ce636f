package window_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/persistence/campaigntest"
	"khatam/ui/dialogs/merger"
)

func TestConflictsAreSettledSideBySideAndTheMergeIsUndoneAtOnce(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("demon-lord", "name=Orm dl=20 domain=Locks")
	laptop := saga.Copy("Laptop")
	saga.Change("Orm", "dl=21 domain=Keys")
	laptop.Change("Orm", "dl=22 domain=Doors")
	laptop.Put("note", "name=Played")
	before := saga.Contents()

	g := at(t, saga)
	g.chosen = laptop.Path
	g.menu(merger.Label)
	g.sees("2 conflicts", "This file | 21 | ○ The other copy | 22", "Played", "Settle 2 conflicts first.")
	g.tap("Merge")
	require.Equal(t, before, saga.Contents())
	g.tap("Choose this file for all", "Conflict 2: The other copy", "Merge")
	g.sees("Merged Laptop.khatam: 2 records changed.")
	require.Contains(t, saga.Shown("Orm"), `"dl":21`)
	require.Contains(t, saga.Shown("Orm"), "Doors")

	g.menu(merger.Label)
	g.sees("Nothing to merge")
	g.tap("Close", "Undo")
	require.Equal(t, before, saga.Contents())
}

func TestAnotherCampaignIsPointedToImport(t *testing.T) {
	g := at(t, campaigntest.Empty(t))
	g.chosen = campaigntest.Empty(t).Path
	g.menu(merger.Label)
	g.sees("That is another campaign")
	g.tap("Import…")
	g.find("Text to import")
}

func TestAFileThatReplacesTheOpenOneIsMergedWithIt(t *testing.T) {
	g, saga := overwritten(t)
	g.wait()
	g.tap("Merge the two…", "Cancel")
	g.tap("Merge it back…", "Merge")
	g.misses("lacks changes")
	require.Equal(
		t,
		[]string{"Orm", "Orm (copy)", "Test", "Vash"},
		campaigntest.Open(t, saga.Path).Names(campaign.Query{}),
	)
}

func TestAConflictedCopyIsOfferedWhileItHasNews(t *testing.T) {
	saga := campaigntest.Empty(t)
	laptop := saga.Copy("Laptop")
	laptop.Put("note", "name=Played")
	g := at(t, saga)
	for name, from := range map[string]*campaigntest.Saga{"Test (conflicted copy)": laptop, "Test 2": campaigntest.Empty(t)} {
		file, err := os.ReadFile(from.Path)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(saga.Path), name+campaign.Extension), file, 0o600))
	}
	g.wait()
	g.sees("“Test (conflicted copy).khatam” lies beside this campaign")
	g.tap("Merge it…", "Merge")
	saga.Read[record.Record]("Played")
	g.wait()
	g.misses("lies beside")
	g.window.Open(saga.Path)
	g.wait()
	g.misses("lies beside")
}
