package persistence

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/pressly/goose/v3"

	"khatam/domain/campaign"
)

// migrationFiles matches a file for each file format.
const migrationFiles = "migrations/*.sql"

//go:embed migrations/*.sql
var migrations embed.FS

// outdated reports whether the file needs an upgrade, and refuses a newer one.
func (r reader) outdated(scripts fs.FS) (bool, error) {
	var version int
	if err := r.db.Raw("SELECT max(version_id) FROM goose_db_version").Scan(&version).Error; err != nil {
		return false, err
	}
	known, err := fs.Glob(scripts, migrationFiles)
	if err == nil && version > len(known) { // goose would accept it
		err = fmt.Errorf("a newer Khatam wrote it (file format %d; this one reads up to %d)", version, len(known))
	}
	return version < len(known), err
}

// upgrade migrates an older file after backing it up.
func (s *store) upgrade(scripts fs.FS) error {
	if outdated, err := s.outdated(scripts); err != nil || !outdated {
		return err
	}
	if err := s.Reachable(); err != nil {
		return fmt.Errorf("it needs an upgrade, but %w", err)
	}
	if _, err := (FileStore{}).BackUp(s.path, time.Now(), campaign.BeforeUpgrade); err != nil {
		return fmt.Errorf("it could not be backed up before its upgrade: %w", err)
	}
	// A migration leaves no stamp, so the spare would pass for up to date.
	if err := os.RemoveAll(sparePath(s.path)); err != nil {
		return err
	}
	if err := s.migrate(scripts); err != nil {
		return fmt.Errorf("its upgrade failed, and it is backed up in %s: %w", backupFolder(s.path), err)
	}
	s.db.Exec("VACUUM") // which gives back the room of the old tables. Where it fails, later changes fill that room.
	return nil
}

// migrate runs with foreign keys off, because rebuilding a table would otherwise delete its children.
func (s *store) migrate(scripts fs.FS) error {
	folder, err := fs.Sub(scripts, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.pool, folder, goose.WithLogger(goose.NopLogger()))
	if err != nil {
		return err
	}
	if err := s.db.Exec("PRAGMA foreign_keys = OFF").Error; err != nil {
		return err
	}
	_, err = provider.Up(context.Background())
	if err := errors.Join(err, s.db.Exec("PRAGMA foreign_keys = ON").Error); err != nil {
		return err
	}
	dangling, err := s.danglingLinks()
	if err == nil && len(dangling) > 0 {
		err = fmt.Errorf("after its upgrade, %s", dangling[0])
	}
	return err
}
