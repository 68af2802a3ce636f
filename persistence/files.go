// Package persistence keeps a campaign in one SQLite file, through GORM, and its backups beside it.
package persistence

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"khatam/domain/campaign"
)

// FileStore opens and makes campaign files.
type FileStore struct{}

// Open opens a campaign and brings its tables up to date. Any other file is left as it is.
func (FileStore) Open(path string) (campaign.Store, error) { return open(path, migrations) }

func open(path string, scripts fs.FS) (campaign.Store, error) {
	s, err := admit(path, writing)
	if err != nil {
		return nil, err
	}
	if err := s.upgrade(scripts); err != nil {
		return nil, errors.Join(fmt.Errorf("%s cannot be opened: %w", path, err), s.Close())
	}
	return s, nil
}

// Peek opens a campaign only to read it.
func (FileStore) Peek(path string) (campaign.Store, error) {
	s, err := admit(path, reading)
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Create builds a campaign beside its path and moves it there once it is whole.
func (FileStore) Create(path string, fill func(campaign.Store) error) error {
	return build(path, func(building string) error {
		s, err := connect(building, writing)
		if err != nil {
			return fmt.Errorf("%s cannot be made: %w", path, err)
		}
		if err = s.migrate(migrations); err == nil {
			err = fill(s)
		}
		return errors.Join(err, s.Close())
	})
}

// unfinished starts the name of a file that is being built.
const unfinished = ".khatam-"

// build has an empty file filled, and gives it its name once it is whole and on the disk. It never overwrites.
func build(path string, fill func(building string) error) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already, and Khatam never overwrites a file", path)
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("there is no folder %s to put the campaign in", filepath.Dir(path))
	}
	file, err := os.OpenFile(filepath.Join(filepath.Dir(path), unfinished+rand.Text()[:8]), os.O_CREATE|os.O_EXCL|os.O_RDWR, 0o644)
	if err != nil {
		return fmt.Errorf("%s cannot be made: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(file.Name()) //nolint:errcheck // it is gone already once the campaign is in place
	if err = fill(file.Name()); err == nil {
		err = file.Sync()
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	// Claiming the name first keeps the rename from replacing a file that has appeared meanwhile.
	claim, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	// SQLite would roll the journal of a deleted namesake into the new file.
	return errors.Join(claim.Close(), os.RemoveAll(path+"-journal"), os.Rename(file.Name(), path))
}

// Publish writes a file beside the path and renames it into place.
func (FileStore) Publish(path string, content io.Reader) error {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("there is no folder %s to write in", filepath.Dir(path))
	}
	return atomic.WriteFile(path, content)
}
