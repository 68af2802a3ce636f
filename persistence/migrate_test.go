package persistence_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/persistence"
	"khatam/persistence/campaigntest"
)

// rebuild is the most dangerous sort of migration: it drops tables that others refer to.
const rebuild = `
	CREATE TABLE rebuilt (id TEXT PRIMARY KEY, kind TEXT, format INTEGER, body BLOB, added TEXT);
	INSERT INTO rebuilt SELECT id, kind, format, body, 'new' FROM records;
	DROP TABLE records;
	ALTER TABLE rebuilt RENAME TO records;
	CREATE TABLE parked AS SELECT * FROM changes;
	DELETE FROM changes;
	INSERT INTO changes SELECT * FROM parked;
	DROP TABLE parked;`

func later(migration string) campaign.Files {
	files := campaigntest.Files()
	files.FileStore = persistence.Later{Migration: migration}
	return files
}

// requireUpgraded wants the campaign whole in the later format, with one backup in the present one.
func requireUpgraded(t *testing.T, saga *campaigntest.Saga, contents string) {
	t.Helper()
	saga.Files = later(rebuild)
	saga.Reopen()
	saga.Sound()
	require.Equal(t, contents, saga.Contents())
	_, err := saga.Undo(campaign.Latest)
	require.NoError(t, err)
	_, err = campaigntest.Files().Open(saga.Path)
	require.ErrorContains(t, err, "a newer Khatam wrote it")

	saga.Files = campaigntest.Files()
	backups, err := saga.Files.FileStore.Backups(saga.Path)
	require.NoError(t, err)
	require.Len(t, backups, 1)
	require.Equal(t, campaign.BeforeUpgrade, backups[0].Occasion)
	require.Equal(t, contents, campaigntest.Open(t, backups[0].Path).Contents())
}

func TestAMigrationBacksUpAndKeepsTheChildrenOfARebuiltTable(t *testing.T) {
	saga := campaigntest.Demo(t)
	requireUpgraded(t, saga, saga.Contents())
}

func TestAMigrationThatFailsChangesNothing(t *testing.T) {
	saga := campaigntest.Demo(t)
	before := saga.Contents()
	_, err := later("DELETE FROM records; SELECT * FROM nowhere;").Open(saga.Path)
	require.ErrorContains(t, err, "its upgrade failed, and it is backed up in")
	saga.Reopen()
	require.Equal(t, before, saga.Contents())
}

func TestNoMigrationRunsWithoutItsBackup(t *testing.T) {
	saga := campaigntest.Demo(t)
	require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(saga.Path), "Khatam backups"), nil, 0o600))
	_, err := later(rebuild).Open(saga.Path)
	require.ErrorContains(t, err, "could not be backed up before its upgrade")
	saga.Reopen()
}

func TestAKilledMigrationLosesNothing(t *testing.T) {
	if orders := campaigntest.Orders(); orders != nil {
		files := later(rebuild)
		campaigntest.Acknowledge()
		_, err := files.Open(orders[0])
		require.NoError(t, err)
		campaigntest.Acknowledge()
		return
	}
	unkilled := campaigntest.Demo(t)
	contents, start := unkilled.Contents(), time.Now()
	unkilled.Files = later(rebuild)
	unkilled.Reopen()
	span, random := time.Since(start), rand.New(rand.NewPCG(1, 1))
	writing, finished := 0, 0
	for range *campaigntest.Kills {
		saga := campaigntest.Demo(t)
		require.NoError(t, saga.Close())
		death := campaigntest.Kill(t, random, span, saga.Path)
		if finished += death.Acknowledged; death.Writing {
			writing++
		}
		if older, err := saga.Files.Open(saga.Path); err == nil {
			saga.Campaign = older
			require.Zero(t, death.Acknowledged, "an acknowledged upgrade is gone")
			require.Equal(t, contents, saga.Contents())
			saga.Sound()
		}
		requireUpgraded(t, saga, contents)
		require.NoError(t, saga.Close())
	}
	t.Logf("%d kills: %d inside the migration's transaction, %d after it was acknowledged",
		*campaigntest.Kills, writing, finished)
}
