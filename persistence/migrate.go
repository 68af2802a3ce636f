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

// upgrade refuses a newer file, and migrates an older one after backing it up.
func (s *store) upgrade(scripts fs.FS) error {
	var version int
	if err := s.db.Raw("SELECT max(version_id) FROM goose_db_version").Scan(&version).Error; err != nil {
		return err
	}
	known, err := fs.Glob(scripts, migrationFiles)
	switch {
	case err != nil || version == len(known):
		return err
	case version > len(known):
		// goose would accept it.
		return fmt.Errorf("a newer Khatam wrote it (file format %d; this one reads up to %d)", version, len(known))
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
