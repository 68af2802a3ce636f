// Package persistence keeps a campaign in one SQLite file, through GORM, and its backups beside it.
package persistence

import (
	"bytes"
	"encoding/binary"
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

var _ campaign.FileStore = FileStore{}

// Open opens a campaign and brings its tables up to date. Any other file is left as it is.
func (FileStore) Open(path string) (campaign.Store, error) { return open(path, migrations) }

func open(path string, scripts fs.FS) (campaign.Store, error) {
	s, err := admit(path, writing)
	if err != nil {
		return nil, err
	}
	_ = s.keepLostChanges() // the next write tries again before it touches the spare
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
	if !exists(path) {
		_, _ = setAsideSpare(path) // a deleted namesake's. Opening the new file tries again.
	}
	return build(path, func(building string) error {
		s, err := connect(building, writing)
		if err != nil {
			return fmt.Errorf("%s cannot be made: %w", path, err)
		}
		s.unnamed = true
		if err = s.migrate(migrations); err == nil {
			err = fill(s)
		}
		return errors.Join(err, s.Close())
	})
}

// Occupied refuses a campaign whatever its name, and even if it is damaged beyond its first bytes.
func (FileStore) Occupied(path string) (bool, error) {
	if err := checkNotDevice(path); err != nil {
		return false, err
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return false, nil
	case err != nil:
		return false, err
	case info.IsDir():
		return true, fmt.Errorf("%s is a folder", path)
	case info.Size() < headerBytes: // as a pipe is, which reading would wait on
		return true, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return true, err
	}
	var header [headerBytes]byte
	_, err = io.ReadFull(file, header[:])
	if bytes.HasPrefix(header[:], []byte(sqliteStart)) &&
		binary.BigEndian.Uint32(header[applicationIDAt:]) == applicationID {
		err = fmt.Errorf("%s is a Khatam campaign, which no printout or export may replace", path)
	}
	return true, errors.Join(err, file.Close())
}

// The header of an SQLite file.
const (
	sqliteStart     = "SQLite format 3\x00"
	applicationIDAt = 68
	headerBytes     = 100
)

// Publish writes a file beside the path and renames it into place.
func (f FileStore) Publish(path string, content io.Reader) error {
	if _, err := f.Occupied(path); err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("there is no folder %s to write in", filepath.Dir(path))
	}
	if err := atomic.WriteFile(path, content); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(path))
}
