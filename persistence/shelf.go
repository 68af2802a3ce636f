// Package persistence keeps a campaign in one SQLite file, through GORM.
package persistence

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/glebarez/sqlite"
	"github.com/natefinch/atomic"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"
	"gorm.io/gorm/schema"

	"khatam/domain/campaign"
)

// Shelf opens and makes campaign files.
type Shelf struct{}

// Open opens a campaign and brings its tables up to date. Any other file is left as it is.
func (Shelf) Open(path string) (campaign.Store, error) {
	// SQLite reports a missing file as "out of memory".
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no campaign file %s", path)
	} else if err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() || info.Size() == 0 {
		return nil, fmt.Errorf("%s is not a Khatam campaign: it is empty, or not a file", path)
	}
	s, err := connect(path, "rw")
	if err != nil {
		return nil, fmt.Errorf("%s cannot be opened as a Khatam campaign: %w", path, err)
	}
	if err := s.upgrade(path, migrations); err != nil {
		return nil, errors.Join(fmt.Errorf("%s cannot be opened: %w", path, err), s.Close())
	}
	return s, nil
}

// Create builds a campaign beside its path and moves it there once it is whole.
func (Shelf) Create(path string, fill func(campaign.Store) error) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already, and Khatam never overwrites a file", path)
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("there is no folder %s to put the campaign in", filepath.Dir(path))
	}
	building := filepath.Join(filepath.Dir(path), ".khatam-"+rand.Text()[:8])
	defer os.Remove(building) //nolint:errcheck // it is gone already once the campaign is in place
	s, err := connect(building, "rwc")
	if err != nil {
		return fmt.Errorf("%s cannot be made: %w", path, err)
	}
	if err = s.migrate(migrations); err == nil {
		err = fill(s)
	}
	if err := errors.Join(err, s.Close()); err != nil {
		return err
	}
	// Claiming the name first keeps the rename from replacing a file that has appeared meanwhile.
	claim, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(claim.Close(), os.Rename(building, path))
}

// Publish writes a file beside the path and renames it into place.
func (Shelf) Publish(path string, content io.Reader) error {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("there is no folder %s to write in", filepath.Dir(path))
	}
	return atomic.WriteFile(path, content)
}

func connect(path, mode string) (*store, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// The rollback journal keeps a campaign at rest in one file, which can be copied or synced.
	options := url.Values{"mode": {mode}, "_txlock": {"immediate"}, "_pragma": {"busy_timeout(10000)", "foreign_keys(1)", "synchronous(FULL)"}}
	// A URL keeps ?, # and % in a path from naming another file.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: options.Encode()}
	db, err := gorm.Open(sqlite.Open(address.String()), &gorm.Config{
		Logger: logger.Discard, SkipDefaultTransaction: true, CreateBatchSize: 100,
		NamingStrategy: schema.NamingStrategy{NameReplacer: strings.NewReplacer("Model", "")},
	})
	if err != nil {
		return nil, err
	}
	pool, err := db.DB()
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(1)
	return &store{reader{db}, pool}, nil
}
