package persistence_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/persistence/sandbox"
)

func backUp(t *testing.T, table *sandbox.Table) bool {
	t.Helper()
	made, err := table.Library.BackUp(table.Path, campaign.WhenIdle)
	require.NoError(t, err)
	return made
}

func TestABackupIsMadeOnlyIfAnythingChanged(t *testing.T) {
	table := sandbox.Demo(t)
	require.True(t, backUp(t, table))
	require.NoError(t, table.Discard("no such draft"))
	table.Change("Pell", "name=Pell")
	table.Reopen()
	require.False(t, backUp(t, table))

	table.Change("Pell", "notes=Owes a favour")
	require.True(t, backUp(t, table))
	_, err := table.Undo(campaign.Latest)
	require.NoError(t, err)
	require.True(t, backUp(t, table), "an undo is a change")
	require.NoError(t, table.Begin("pact.cast", "presence=2").Keep())
	require.True(t, backUp(t, table), "and so is unfinished work")
}

func TestABackupSaysWhatItHoldsAndIsRestoredWholeToANewFile(t *testing.T) {
	table := sandbox.Empty(t)
	table.Put("binder", "name=Mae")
	then := table.Contents()
	backUp(t, table)
	table.Put("binder", "name=Bo")
	backUp(t, table)
	now := table.Contents()

	all, err := table.Library.Survey(table.Path)
	require.NoError(t, err)
	require.Equal(t, []string{"Add binder Bo", "Add binder Mae"}, []string{all[0].Last, all[1].Last})
	require.Contains(t, all[0].Tally(), "1 Spring 1220 · 2 records")

	require.ErrorContains(t, table.Library.Restore(all[1].Backup, table.Path), "never overwrites")
	require.NoError(t, table.Library.Restore(all[1].Backup, table.Path+"2"))
	restored := sandbox.Open(t, table.Path+"2")
	require.Equal(t, then, restored.Contents())
	require.Equal(t, now, table.Contents())
	restored.Sound()
	undone, err := restored.Undo(campaign.Latest)
	require.NoError(t, err)
	require.Equal(t, "Add binder Mae", undone.Label)

	require.NoError(t, os.Truncate(all[0].Path, 5000))
	all, err = table.Library.Survey(table.Path)
	require.NoError(t, err)
	require.Contains(t, all[0].Fault, "cut short")
	require.Empty(t, all[1].Fault)
}

func TestThinningDeletesOnlyBackupsAndWhatKilledOnesLeft(t *testing.T) {
	table := sandbox.Empty(t)
	backUp(t, table)
	backups, err := table.Library.Shelf.Backups(table.Path)
	require.NoError(t, err)
	theirs, left := filepath.Join(filepath.Dir(backups[0].Path), "Keep this.khatam"), filepath.Join(filepath.Dir(backups[0].Path), ".khatam-KILLED")
	for _, path := range []string{theirs, left} {
		require.NoError(t, os.WriteFile(path, []byte("x"), 0o600))
		require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(-2*time.Hour)))
	}
	for i := range 7 {
		table.Put("binder", fmt.Sprint("name=Binder ", i))
		backUp(t, table)
	}
	all, err := table.Library.Survey(table.Path)
	require.NoError(t, err)
	require.Len(t, all, 5)
	require.Equal(t, "Add binder Binder 6", all[0].Last)
	require.FileExists(t, theirs)
	require.NoFileExists(t, left)
}

func BenchmarkBackup(b *testing.B) {
	sandbox.Sizes(b, func(b *testing.B, table *sandbox.Table) {
		for b.Loop() {
			_, err := table.Library.BackUp(table.Path, campaign.WhenIdle)
			require.NoError(b, err)
			b.StopTimer()
			require.NoError(b, table.Retry()) // a change, so that the next backup is not spared
			b.StartTimer()
		}
	})
}

func TestABackupTakesTheNameThatAKilledOneOnlyClaimed(t *testing.T) {
	table := sandbox.Empty(t)
	shelf, at := table.Library.Shelf, table.Now()
	_, err := shelf.BackUp(table.Path, at, campaign.BeforeUpgrade)
	require.NoError(t, err)
	backups, err := shelf.Backups(table.Path)
	require.NoError(t, err)
	require.NoError(t, os.Truncate(backups[0].Path, 0))

	made, err := shelf.BackUp(table.Path, at, campaign.BeforeUpgrade)
	require.NoError(t, err)
	require.True(t, made)
	require.Equal(t, table.Contents(), sandbox.Open(t, backups[0].Path).Contents())
}
