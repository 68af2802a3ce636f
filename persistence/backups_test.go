package persistence_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"khatam/domain/backup"
	"khatam/domain/campaign"
	"khatam/persistence/campaigntest"
)

func backUp(t *testing.T, saga *campaigntest.Saga) bool {
	t.Helper()
	made, err := backup.Make(saga.Files, saga.Path, campaign.WhenIdle)
	require.NoError(t, err)
	return made
}

func TestABackupIsMadeOnlyIfAnythingChanged(t *testing.T) {
	saga := campaigntest.Demo(t)
	require.True(t, backUp(t, saga))
	require.NoError(t, saga.Discard("no such draft"))
	saga.Change("Pell", "name=Pell")
	saga.Reopen()
	require.False(t, backUp(t, saga))

	saga.Change("Pell", "notes=Owes a favour")
	require.True(t, backUp(t, saga))
	_, err := saga.Undo(campaign.Latest)
	require.NoError(t, err)
	require.True(t, backUp(t, saga), "an undo is a change")
	require.NoError(t, saga.Begin("pact.cast", "presence=2").Keep())
	require.True(t, backUp(t, saga), "and so is unfinished work")
}

func TestABackupSaysWhatItHoldsAndIsRestoredWholeToANewFile(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("binder", "name=Mae")
	then := saga.Contents()
	backUp(t, saga)
	saga.Put("binder", "name=Bo")
	backUp(t, saga)
	now := saga.Contents()

	all, err := backup.Describe(saga.Files, saga.Path)
	require.NoError(t, err)
	require.Equal(t, []string{"Add binder Bo", "Add binder Mae"}, []string{all[0].Last, all[1].Last})
	require.Contains(t, all[0].Tally(), "1 Spring 1220 · 2 records")

	require.ErrorContains(t, backup.Restore(saga.Files, all[1].Backup, saga.Path), "never overwrites")
	require.NoError(t, backup.Restore(saga.Files, all[1].Backup, saga.Path+"2"))
	restored := campaigntest.Open(t, saga.Path+"2")
	require.Equal(t, then, restored.Contents())
	require.Equal(t, now, saga.Contents())
	restored.Sound()
	undone, err := restored.Undo(campaign.Latest)
	require.NoError(t, err)
	require.Equal(t, "Add binder Mae", undone.Label)

	require.NoError(t, os.Truncate(all[0].Path, 5000))
	all, err = backup.Describe(saga.Files, saga.Path)
	require.NoError(t, err)
	require.Contains(t, all[0].Fault, "cut short")
	require.Empty(t, all[1].Fault)
}

func TestThinningDeletesOnlyBackupsAndWhatKilledOnesLeft(t *testing.T) {
	saga := campaigntest.Empty(t)
	backUp(t, saga)
	backups, err := saga.Files.FileStore.Backups(saga.Path)
	require.NoError(t, err)
	theirs := filepath.Join(filepath.Dir(backups[0].Path), "Keep this.khatam")
	left := filepath.Join(filepath.Dir(backups[0].Path), ".khatam-KILLED")
	for _, path := range []string{theirs, left} {
		require.NoError(t, os.WriteFile(path, []byte("x"), 0o600))
		require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(-2*time.Hour)))
	}
	for i := range 7 {
		saga.Put("binder", fmt.Sprint("name=Binder ", i))
		backUp(t, saga)
	}
	all, err := backup.Describe(saga.Files, saga.Path)
	require.NoError(t, err)
	require.Len(t, all, 5)
	require.Equal(t, "Add binder Binder 6", all[0].Last)
	require.FileExists(t, theirs)
	require.NoFileExists(t, left)
}

func BenchmarkBackup(b *testing.B) {
	campaigntest.Sizes(b, func(b *testing.B, saga *campaigntest.Saga) {
		for b.Loop() {
			_, err := backup.Make(saga.Files, saga.Path, campaign.WhenIdle)
			require.NoError(b, err)
			b.StopTimer()
			require.NoError(b, saga.Retry()) // a change, so that the next backup is not spared
			b.StartTimer()
		}
	})
}

func TestABackupTakesTheNameThatAKilledOneOnlyClaimed(t *testing.T) {
	saga := campaigntest.Empty(t)
	shelf, at := saga.Files.FileStore, saga.Now()
	_, err := shelf.BackUp(saga.Path, at, campaign.BeforeUpgrade)
	require.NoError(t, err)
	backups, err := shelf.Backups(saga.Path)
	require.NoError(t, err)
	require.NoError(t, os.Truncate(backups[0].Path, 0))

	made, err := shelf.BackUp(saga.Path, at, campaign.BeforeUpgrade)
	require.NoError(t, err)
	require.True(t, made)
	require.Equal(t, saga.Contents(), campaigntest.Open(t, backups[0].Path).Contents())
}

func TestACopyAtTheSameRevisionGetsABackupOfItsOwn(t *testing.T) {
	saga := campaigntest.Empty(t)
	other := twin(t, saga)
	other.Put("note", "name=Theirs")
	saga.Put("note", "name=Mine")
	require.True(t, backUp(t, saga))
	copyOver(t, saga.Path, bytesOf(t, other.Path))
	for _, set := range listed(t, saga) {
		if set.Occasion == campaign.BeforeOverwrite {
			require.NoError(t, os.Remove(set.Path))
		}
	}
	require.True(t, backUp(t, saga))
}

func listed(t *testing.T, saga *campaigntest.Saga) []backup.Info {
	all, err := backup.Describe(saga.Files, saga.Path)
	require.NoError(t, err)
	return all
}

func TestDamagedBackupsNeverPushOutASoundOne(t *testing.T) {
	for name, damage := range map[string]func(saga *campaigntest.Saga){
		"made of a damaged campaign": func(saga *campaigntest.Saga) {
			saga.Garble("campaign")
			backUp(t, saga)
		},
		"cut short afterwards": func(saga *campaigntest.Saga) {
			backUp(t, saga)
			require.NoError(t, os.Truncate(listed(t, saga)[0].Path, 5000))
		},
	} {
		t.Run(name, func(t *testing.T) {
			saga := campaigntest.Empty(t)
			saga.Change("campaign", "name=Sound")
			backUp(t, saga)
			for i := range 8 {
				saga.Put("note", fmt.Sprint("name=Note ", i))
				damage(saga)
			}
			all := listed(t, saga)
			require.Regexp(t, "damaged", all[0].Tally())
			require.Equal(t, "1 Spring 1220 · 0 records · 0 in the chronicle", all[len(all)-1].Tally())
			require.LessOrEqual(t, len(all), 7, "the damaged ones are thinned among themselves")
		})
	}
}
