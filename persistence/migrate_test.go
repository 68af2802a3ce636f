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
	"khatam/persistence/sandbox"
)

// rebuild is the most dangerous sort of migration: it drops tables that others refer to.
const rebuild = `
	CREATE TABLE rebuilt (id TEXT PRIMARY KEY, kind TEXT, format INTEGER, body TEXT, added TEXT);
	INSERT INTO rebuilt SELECT id, kind, format, body, 'new' FROM records;
	DROP TABLE records;
	ALTER TABLE rebuilt RENAME TO records;
	CREATE TABLE parked AS SELECT * FROM changes;
	DELETE FROM changes;
	INSERT INTO changes SELECT * FROM parked;
	DROP TABLE parked;`

func later(migration string) campaign.Library {
	library := sandbox.Library()
	library.Shelf = persistence.Later{Migration: migration}
	return library
}

// requireUpgraded wants the campaign whole in the later format, with one backup in the present one.
func requireUpgraded(t *testing.T, table *sandbox.Table, contents string) {
	t.Helper()
	table.Library = later(rebuild)
	table.Reopen()
	table.Sound()
	require.Equal(t, contents, table.Contents())
	_, err := table.Undo(campaign.Latest)
	require.NoError(t, err)
	_, err = sandbox.Library().Open(table.Path)
	require.ErrorContains(t, err, "a newer Khatam wrote it")

	table.Library = sandbox.Library()
	backups, err := table.Library.Shelf.Backups(table.Path)
	require.NoError(t, err)
	require.Len(t, backups, 1)
	require.Equal(t, campaign.BeforeUpgrade, backups[0].Occasion)
	require.Equal(t, contents, sandbox.Open(t, backups[0].Path).Contents())
}

func TestAMigrationBacksUpAndKeepsTheChildrenOfARebuiltTable(t *testing.T) {
	table := sandbox.Demo(t)
	requireUpgraded(t, table, table.Contents())
}

func TestAMigrationThatFailsChangesNothing(t *testing.T) {
	table := sandbox.Demo(t)
	before := table.Contents()
	_, err := later("DELETE FROM records; SELECT * FROM nowhere;").Open(table.Path)
	require.ErrorContains(t, err, "its upgrade failed, and it is backed up in")
	table.Reopen()
	require.Equal(t, before, table.Contents())
}

func TestNoMigrationRunsWithoutItsBackup(t *testing.T) {
	table := sandbox.Demo(t)
	require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(table.Path), "Khatam backups"), nil, 0o600))
	_, err := later(rebuild).Open(table.Path)
	require.ErrorContains(t, err, "could not be backed up before its upgrade")
	table.Reopen()
}

func TestAKilledMigrationLosesNothing(t *testing.T) {
	if orders := sandbox.Orders(); orders != nil {
		library := later(rebuild)
		sandbox.Acknowledge()
		_, err := library.Open(orders[0])
		require.NoError(t, err)
		sandbox.Acknowledge()
		return
	}
	unkilled := sandbox.Demo(t)
	contents, start := unkilled.Contents(), time.Now()
	unkilled.Library = later(rebuild)
	unkilled.Reopen()
	span, random := time.Since(start), rand.New(rand.NewPCG(1, 1))
	writing, finished := 0, 0
	for range *sandbox.Kills {
		table := sandbox.Demo(t)
		require.NoError(t, table.Close())
		death := sandbox.Kill(t, random, span, table.Path)
		if finished += death.Acknowledged; death.Writing {
			writing++
		}
		if older, err := table.Library.Open(table.Path); err == nil {
			table.Campaign = older
			require.Zero(t, death.Acknowledged, "an acknowledged upgrade is gone")
			require.Equal(t, contents, table.Contents())
			table.Sound()
		}
		requireUpgraded(t, table, contents)
		require.NoError(t, table.Close())
	}
	t.Logf("%d kills: %d inside the migration's transaction, %d after it was acknowledged", *sandbox.Kills, writing, finished)
}
