package persistence

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// applicationID is "KHTM", set by the first migration.
const applicationID = 0x4B48544D

// upgrade refuses a foreign or newer file, and migrates an older one after backing it up.
func (s *store) upgrade(path string, scripts fs.FS) error {
	var application, version int
	if err := s.db.Raw("PRAGMA application_id").Scan(&application).Error; err != nil {
		return err
	}
	if application != applicationID {
		return errors.New("it is a database, but not a Khatam campaign")
	}
	if err := s.db.Raw("SELECT max(version_id) FROM goose_db_version").Scan(&version).Error; err != nil {
		return err
	}
	known, err := fs.Glob(scripts, "migrations/*.sql")
	switch {
	case err != nil || version == len(known):
		return err
	case version > len(known):
		// goose would accept it.
		return fmt.Errorf("a newer Khatam wrote it (file format %d; this one reads up to %d)", version, len(known))
	}
	backup := fmt.Sprintf("%s.format-%d.%s.bak", path, version, time.Now().Format("20060102-150405"))
	if err := s.db.Exec("VACUUM INTO ?", backup).Error; err != nil {
		return fmt.Errorf("it could not be backed up before its upgrade: %w", err)
	}
	return s.migrate(scripts)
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
