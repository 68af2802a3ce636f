package persistence

import (
	"errors"
	"fmt"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
)

// Formats is how many file formats there have been.
func Formats(t *testing.T) int {
	names, err := fs.Glob(migrations, migrationFiles)
	require.NoError(t, err)
	return len(names)
}

// Later is the shelf of a Khatam that has one more migration.
type Later struct {
	FileStore
	Migration string
}

func (l Later) Open(path string) (campaign.Store, error) {
	names, err := fs.Glob(migrations, migrationFiles)
	scripts := fstest.MapFS{
		fmt.Sprintf("migrations/%05d_later.sql", len(names)+1): {Data: []byte("-- +goose Up\n" + l.Migration)},
	}
	for _, name := range names {
		data, errRead := migrations.ReadFile(name)
		scripts[name], err = &fstest.MapFile{Data: data}, errors.Join(err, errRead)
	}
	if err != nil {
		return nil, err
	}
	return open(path, scripts)
}

// Tuned is a shelf whose connections take pragmas, by which SQLite fails as it does on a bad disk.
type Tuned struct {
	FileStore
	// Tune runs one on the file that was opened last.
	Tune func(pragma string) error
}

func (t *Tuned) Open(path string) (campaign.Store, error) {
	opened, err := t.FileStore.Open(path)
	t.Tune = func(pragma string) error { return opened.(*store).db.Exec("PRAGMA " + pragma).Error }
	return opened, err
}
