package persistence

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/record"
)

func linkedPair(s campaign.Store) error {
	return s.Write(func(w campaign.Writer) error {
		return errors.Join(
			w.Put(campaign.Stored{ID: "b", Kind: "k", Format: 1, Body: []byte("{}")}, campaign.Index{Links: []record.ID{"a"}}),
			w.Put(campaign.Stored{ID: "a", Kind: "k", Format: 1, Body: []byte("{}")}, campaign.Index{}),
		)
	})
}

func made(t *testing.T, name string) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, Shelf{}.Create(path, linkedPair))
	return path
}

func filesBeside(t *testing.T, path string) []string {
	files, err := fs.Glob(os.DirFS(filepath.Dir(path)), "*")
	require.NoError(t, err)
	return files
}

func TestACampaignAtRestIsOneFileUnderAnyName(t *testing.T) {
	const name = "What? #1 100%20 ʿAbd.khatam"
	path := made(t, name)
	s, err := Shelf{}.Open(path)
	require.NoError(t, err)
	found, err := s.Load("a")
	require.NoError(t, errors.Join(err, s.Close()))
	require.Len(t, found, 1)
	require.Equal(t, []string{name}, filesBeside(t, path))
}

func TestCreateNeverOverwritesAndLeavesNothingOnFailure(t *testing.T) {
	path := made(t, "a.khatam")
	require.ErrorContains(t, Shelf{}.Create(path, linkedPair), "never overwrites")
	require.ErrorContains(t, Shelf{}.Create(path+"2", func(campaign.Store) error { return errors.New("no ink") }), "no ink")
	require.Equal(t, []string{"a.khatam"}, filesBeside(t, path))
}

func TestADanglingLinkFailsTheWholeWrite(t *testing.T) {
	s, err := Shelf{}.Open(made(t, "a.khatam"))
	require.NoError(t, err)
	require.ErrorContains(t, s.Write(func(w campaign.Writer) error { return w.Remove("a") }), "FOREIGN KEY")
	found, err := s.Load("a")
	require.NoError(t, err)
	require.Len(t, found, 1)
	require.NoError(t, s.Write(func(w campaign.Writer) error { return w.Remove("b") }), "the file can still be written")
	require.NoError(t, s.Close())
}

func TestOtherFilesAreNamedAndLeftAsTheyWere(t *testing.T) {
	altered := func(sql string) []byte {
		path := made(t, "a.khatam")
		s, err := connect(path, "rw")
		require.NoError(t, err)
		require.NoError(t, errors.Join(s.db.Exec(sql).Error, s.Close()))
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		return data
	}
	for cause, data := range map[string][]byte{
		"it is empty":             {},
		"not a database":          []byte("Name,Rank\nOrm,King\nand enough text to fill a header of one hundred bytes, or thereabouts, at the least"),
		"not a Khatam campaign":   altered("PRAGMA application_id = 0"),
		"a newer Khatam wrote it": altered("INSERT INTO goose_db_version (version_id, is_applied) VALUES (99, 1)"),
		"disk image is malformed": altered("SELECT 1")[:5000],
	} {
		path := filepath.Join(t.TempDir(), "odd.khatam")
		require.NoError(t, os.WriteFile(path, data, 0o600))
		_, err := Shelf{}.Open(path)
		require.ErrorContains(t, err, cause)
		require.ErrorContains(t, err, "odd.khatam")
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		require.Equal(t, data, after)
	}
	_, err := Shelf{}.Open(filepath.Join(t.TempDir(), "none.khatam"))
	require.ErrorContains(t, err, "there is no campaign file")
}

func TestAMigrationBacksUpAndKeepsTheChildrenOfARebuiltTable(t *testing.T) {
	scripts := fstest.MapFS{"migrations/09999_rebuild.sql": {Data: []byte(`-- +goose Up
		CREATE TABLE rebuilt (id TEXT PRIMARY KEY, kind TEXT, format INTEGER, body TEXT, added TEXT);
		INSERT INTO rebuilt SELECT *, 'new' FROM records;
		DROP TABLE records;
		ALTER TABLE rebuilt RENAME TO records;`)}}
	names, err := fs.Glob(migrations, "migrations/*")
	require.NoError(t, err)
	for _, name := range names {
		data, err := migrations.ReadFile(name)
		require.NoError(t, err)
		scripts[name] = &fstest.MapFile{Data: data}
	}
	path := made(t, "a.khatam")
	s, err := connect(path, "rw")
	require.NoError(t, err)
	require.NoError(t, s.upgrade(path, scripts))
	linking, err := s.List(campaign.Query{LinkingTo: "a"})
	require.NoError(t, errors.Join(err, s.Close()))
	require.Len(t, linking, 1)

	backup, err := Shelf{}.Open(filepath.Join(filepath.Dir(path), filesBeside(t, path)[1]))
	require.NoError(t, err)
	require.NoError(t, backup.Close())
}
