package persistence_test

import (
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/systems/solomonic/model"
	"khatam/persistence"
	"khatam/persistence/campaigntest"
)

func TestEveryVersionOfAnOftenChangedRecordCanBeReadAndUndone(t *testing.T) {
	const edits = 80 // which is several chains
	saga := campaigntest.Empty(t)
	id := saga.Put("note", "name=Log notes=0")
	for i := 1; i <= edits; i++ {
		saga.Change("Log", fmt.Sprint("notes=", i))
	}
	versions := saga.View().Versions(id)
	require.Len(t, versions, edits+1)
	for i, version := range versions {
		require.Equal(t, fmt.Sprint(i), version.Record.Head().Notes)
		then, _ := saga.View().Before(version.Change + 1).Get(id)
		require.Equal(t, fmt.Sprint(i), then.Head().Notes)
	}
	for i := edits - 1; i >= 0; i-- {
		_, err := saga.Undo(campaign.Latest)
		require.NoError(t, err)
		require.Equal(t, fmt.Sprint(i), saga.Read[record.Record]("Log").Head().Notes)
	}
}

func TestAChangeCanBeUndoneThoughTheHistoryBeforeItIsDamaged(t *testing.T) {
	saga := campaigntest.Empty(t)
	id := saga.Put("note", "name=Log notes=first")
	saga.Change("Log", "notes=second")
	saga.GarbleCopy(id)
	saga.Change("Log", "notes=third")
	_, err := saga.Undo(campaign.Latest)
	require.NoError(t, err)
	require.Equal(t, "second", saga.Read[record.Record]("Log").Head().Notes)
}

func TestAStoredBodyLeavesOutWhatIsEmptyAndKeepsAnEmptiedDefault(t *testing.T) {
	saga := campaigntest.Empty(t)
	stored, err := saga.Reader().Load(saga.Put("sahir", "name=Salim seasons=no"))
	require.NoError(t, err)
	require.NotContains(t, string(stored[0].Body), `"wounds"`)
	require.Contains(t, string(stored[0].Body), `"seasons":false`)
}

func unpackedCopy(t *testing.T, r release) string {
	path := filepath.Join(t.TempDir(), "Old.khatam")
	require.NoError(t, os.WriteFile(path, r.read(t, "campaign.khatam"), 0o600))
	return path
}

// requireHistoryKept compares every body in the upgraded history with the one that the release wrote.
func requireHistoryKept(t *testing.T, released string, upgraded campaign.Reader) {
	db, err := sql.Open("sqlite", released)
	require.NoError(t, err)
	rows, err := db.Query(
		"SELECT changeset_id, position, record_id, before_body, after_body FROM changes ORDER BY 1, 2",
	)
	require.NoError(t, err)
	bodyOf := func(stored *campaign.Stored) sql.NullString {
		if stored == nil {
			return sql.NullString{}
		}
		return sql.NullString{String: string(stored.Body), Valid: true}
	}
	var changes []campaign.Change
	for rows.Next() {
		var (
			changeset, position int64
			id                  record.ID
			before, after       sql.NullString
		)
		require.NoError(t, rows.Scan(&changeset, &position, &id, &before, &after))
		if position == 0 {
			changes, err = upgraded.Changes(changeset)
			require.NoError(t, err)
		}
		require.Equal(t, id, changes[position].Record)
		require.Equal(t, before, bodyOf(changes[position].Before))
		require.Equal(t, after, bodyOf(changes[position].After))
	}
	require.NotEmpty(t, changes)
	require.NoError(t, errors.Join(rows.Err(), db.Close()))
}

func TestBorrowingAReleasedCampaignReadsItsHistoryAndWritesNothing(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		path := unpackedCopy(t, r)
		store, err := persistence.FileStore{}.Borrow(path)
		require.NoError(t, err)
		requireHistoryKept(t, path, store)
		require.NoError(t, store.Close())
		require.Equal(t, r.read(t, "campaign.khatam"), bytesOf(t, path))
		files, err := os.ReadDir(filepath.Dir(path))
		require.NoError(t, err)
		require.Len(t, files, 1)
	})
}

func TestAKilledUpgradeOfAReleasedCampaignLosesNothing(t *testing.T) {
	if orders := campaigntest.Orders(); orders != nil {
		files := campaigntest.Files()
		campaigntest.Acknowledge()
		_, err := files.Open(orders[0])
		require.NoError(t, err)
		return
	}
	const first = release("testdata/0.1.0")
	released, start := unpackedCopy(t, first), time.Now()
	unkilled := first.open(t)
	span, random, writing := time.Since(start), rand.New(rand.NewPCG(2, 2)), 0
	contents := unkilled.Contents()
	for range *campaigntest.Kills {
		path := unpackedCopy(t, first)
		if campaigntest.Kill(t, random, span, path).Writing {
			writing++
		}
		saga := campaigntest.Open(t, path)
		saga.Sound()
		require.Equal(t, contents, saga.Contents())
		requireHistoryKept(t, released, saga.Reader())
	}
	t.Logf("%d kills, %d of them inside a transaction", *campaigntest.Kills, writing)
}

func TestTheCopiesThatSyncingProgramsMakeAreFoundByName(t *testing.T) {
	folder := t.TempDir()
	copies := []string{
		"Saga (Ann's conflicted copy 2026-03-01).khatam", "Saga (conflicted copy 2026-03-01 200000).khatam",
		"Saga.sync-conflict-20260301-200000-ABCDEFG.khatam", "Saga (1).khatam", "Saga 2.khatam",
		"Saga-DESKTOP-4F2K.khatam", "Saga (In Konflikt stehende Kopie von Ann).khatam",
	}
	others := []string{"Saga.khatam", "Saga of Ann.khatam", "Saga-old.khatam", "Saga 1220.khatam", "Saga (1).pdf"}
	for _, name := range append(others, copies...) {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}
	var found []string
	for _, file := range (persistence.FileStore{}).ConflictedCopies(filepath.Join(folder, "Saga.khatam")) {
		found = append(found, filepath.Base(file.Path))
	}
	require.ElementsMatch(t, copies, found)
}

func TestTwoCopiesThatAReleaseMadeMerge(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		desk := openGzipped(t, filepath.Join(string(r), "desk.khatam.gz"))
		path := filepath.Join(t.TempDir(), "Laptop.khatam")
		require.NoError(t, os.WriteFile(path, r.read(t, "laptop.khatam"), 0o600))
		merge, err := desk.PreviewMerge(path, nil)
		require.NoError(t, err)
		require.NoError(t, merge.Commit(campaigntest.Task()))
		require.Equal(t, r.read(t, "laptop.khatam"), bytesOf(t, path))
		require.Equal(t, []string{"Prepared", "Regretted", "Rumours"}, notesOf(desk))
		salim := desk.Read[*model.Sahir]("Salim")
		require.Equal(t, "31 Played 2", fmt.Sprint(salim.Age, " ", salim.Notes, " ", salim.Vis.Count("Vim")))

		laptop := campaigntest.Open(t, path) // which upgrades it by itself
		require.True(t, desk.Merge(laptop, nil).Idle())
		laptop.Merge(desk, nil)
		require.Equal(t, desk.Contents(), laptop.Contents())
		_, err = desk.PreviewMerge(unpackedCopy(t, r), nil)
		require.ErrorContains(t, err, "is another campaign")
	})
}
