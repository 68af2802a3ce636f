package persistence

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/record"
)

func linkedPair(s campaign.Store) error {
	return s.Write(func(w campaign.Writer) error {
		return errors.Join(
			w.PutAll([]campaign.IndexedRecord{{
				ID: "b", Kind: "k", Format: 1, Body: []byte("{}"), Index: campaign.Index{Links: []record.ID{"a"}},
			}}),
			w.PutAll([]campaign.IndexedRecord{{
				ID: "a", Kind: "k", Format: 1, Body: []byte("{}"), Index: campaign.Index{},
			}}),
		)
	})
}

func made(t *testing.T, name string) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, FileStore{}.Create(path, linkedPair))
	return path
}

func filesBeside(t *testing.T, path string) []string {
	files, err := fs.Glob(os.DirFS(filepath.Dir(path)), "*")
	require.NoError(t, err)
	return files
}

func TestACampaignAtRestIsOneFileUnderAnyName(t *testing.T) {
	name := "What? #1 100%20 ʿAbd.khatam"
	if runtime.GOOS == "windows" { // which allows no ? in a name
		name = strings.ReplaceAll(name, "?", "")
	}
	path := made(t, name)
	s, err := FileStore{}.Open(path)
	require.NoError(t, err)
	found, err := s.Load("a")
	require.NoError(t, errors.Join(err, s.Close()))
	require.Len(t, found, 1)
	require.Equal(t, []string{name}, filesBeside(t, path))
}

func TestCreateNeverOverwritesAndLeavesNothingOnFailure(t *testing.T) {
	path := made(t, "a.khatam")
	require.ErrorContains(t, FileStore{}.Create(path, linkedPair), "never overwrites")
	require.ErrorContains(t, FileStore{}.Create(path+"2", func(campaign.Store) error {
		return errors.New("no ink")
	}), "no ink")
	require.Equal(t, []string{"a.khatam"}, filesBeside(t, path))
}

func TestADanglingLinkFailsTheWholeWrite(t *testing.T) {
	s, err := FileStore{}.Open(made(t, "a.khatam"))
	require.NoError(t, err)
	require.ErrorContains(t, s.Write(func(w campaign.Writer) error { return w.Remove("a") }), "FOREIGN KEY")
	found, err := s.Load("a")
	require.NoError(t, err)
	require.Len(t, found, 1)
	require.NoError(t, s.Write(func(w campaign.Writer) error { return w.Remove("b") }), "the file can still be written")
	require.NoError(t, s.Close())
}

func contents(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func TestOtherFilesAreNamedAndLeftAsTheyWere(t *testing.T) {
	altered := func(sql string) []byte {
		path := made(t, "a.khatam")
		s, err := connect(path, writing)
		require.NoError(t, err)
		require.NoError(t, errors.Join(s.db.Exec(sql).Error, s.Close()))
		return contents(t, path)
	}
	whole := altered("SELECT 1")
	for name, odd := range map[string]struct {
		data  []byte
		cause string
	}{
		"empty":    {[]byte{}, "it is empty"},
		"one byte": {[]byte("S"), "not a Khatam campaign"},
		"text":     {[]byte(strings.Repeat("Name,Rank\nOrm,King\n", 20)), "not a Khatam campaign"},
		"zeros":    {make([]byte, len(whole)), "its start has been wiped"},
		"zeros after a header": {
			append(slices.Clone(whole[:100]), make([]byte, len(whole)-100)...), "cut short or damaged",
		},
		"another database": {altered("PRAGMA application_id = 0"), "not a Khatam campaign"},
		"newer": {
			altered("INSERT INTO goose_db_version (version_id, is_applied) VALUES (99, 1)"), "a newer Khatam wrote it",
		},
		"cut early":     {whole[:5000], "cut short"},
		"cut by a page": {whole[:len(whole)-4096], "cut short"},
		"cut by a byte": {whole[:len(whole)-1], "cut short"},
	} {
		path := filepath.Join(t.TempDir(), "odd.khatam")
		require.NoError(t, os.WriteFile(path, odd.data, 0o600))
		_, err := FileStore{}.Open(path)
		require.ErrorContains(t, err, odd.cause, name)
		require.ErrorContains(t, err, "odd.khatam", name)
		require.Equal(t, odd.data, contents(t, path), name)
		require.Equal(t, []string{"odd.khatam"}, filesBeside(t, path), name)
	}
	_, err := FileStore{}.Open(filepath.Join(t.TempDir(), "none.khatam"))
	require.ErrorContains(t, err, "there is no campaign file")
}

func TestAnotherProgramsLogIsNotReplayedIntoItsDatabase(t *testing.T) {
	theirs, path := made(t, "theirs.db"), filepath.Join(t.TempDir(), "odd.khatam")
	s, err := connect(theirs, writing)
	require.NoError(t, err)
	require.NoError(t, s.db.Exec("PRAGMA application_id = 7; PRAGMA journal_mode = WAL; CREATE TABLE late (x)").Error)
	data, log := contents(t, theirs), contents(t, theirs+"-wal")
	require.NoError(t, errors.Join(s.Close(), os.WriteFile(path, data, 0o600), os.WriteFile(path+"-wal", log, 0o600)))

	_, err = FileStore{}.Open(path)
	require.ErrorContains(t, err, "not a Khatam campaign")
	require.Equal(t, data, contents(t, path))
	require.Equal(t, log, contents(t, path+"-wal"))
}

func TestANewFileDoesNotInheritTheJournalOfADeletedOne(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.khatam")
	require.NoError(t, os.WriteFile(path+"-journal", []byte("left by a crash"), 0o600))
	require.NoError(t, FileStore{}.Create(path, linkedPair))
	require.Equal(t, []string{"a.khatam"}, filesBeside(t, path))
}

// SQLite's documentation of each pragma gives these as what a commit needs to outlast a power cut.
func TestACommitIsSetToOutlastAPowerCut(t *testing.T) {
	const extra = 3
	s, err := admit(made(t, "a.khatam"), writing)
	require.NoError(t, err)
	for pragma, want := range map[string]int64{"synchronous": extra, "fullfsync": 1} {
		value, err := s.pragma(pragma)
		require.NoError(t, err)
		require.Equal(t, want, value, pragma)
	}
	require.NoError(t, s.Close())
}

func TestOnlyFoldersPipesAndDevicesAreRefusedUnread(t *testing.T) {
	require.Zero(t, fs.ModeIrregular&notAFile, "OneDrive's placeholders are irregular")
	_, err := admit(t.TempDir(), reading)
	require.ErrorContains(t, err, "not a file")
}
