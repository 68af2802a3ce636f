package persistence

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"gorm.io/gorm"

	"khatam/domain/campaign"
)

// store is one open file. It has one connection, so inside Write only the writer may be read from.
type store struct {
	reader
	pool *sql.DB
	path string
	// opened tells the file from any other that comes to have its path.
	opened fs.FileInfo
	// changed is how many rows the connection had changed by its last write.
	changed int64
	// refused says that the last write found the file read-only.
	refused bool
}

// Write runs one transaction.
func (s *store) Write(work func(campaign.Writer) error) error {
	err := s.Reachable()
	if err == nil {
		err = s.transact(work)
	}
	trouble, troubled := errors.AsType[*campaign.FileError](err)
	s.refused = troubled && trouble.Trouble == campaign.ReadOnly
	if troubled {
		return trouble
	}
	return err
}

func (s *store) transact(work func(campaign.Writer) error) error {
	if s.refused {
		// SQLite learns that a file can be written again only by opening it again.
		s.pool.SetMaxIdleConns(0)
		s.pool.SetMaxIdleConns(1)
		s.changed = 0
	}
	copying.giveWay(s.path)
	err := s.db.Transaction(func(tx *gorm.DB) error {
		if err := work(writer{reader{tx}}); err != nil {
			return err
		}
		return s.revise(tx)
	})
	if err != nil {
		// SQLite leaves a transaction open when its COMMIT fails. Where none is open this does nothing.
		s.db.Exec("ROLLBACK")
	}
	return err
}

// revise raises the revision if a row has changed. It lives in the header, which every commit writes anyway.
func (s *store) revise(tx *gorm.DB) error {
	var now struct{ Changed, Revision int64 }
	err := tx.Raw("SELECT total_changes() AS changed, user_version AS revision FROM pragma_user_version").Scan(&now).Error
	if err != nil || now.Changed == s.changed {
		return err
	}
	s.changed = now.Changed
	copying.giveWay(s.path) // any that has begun meanwhile
	return tx.Exec(fmt.Sprint("PRAGMA user_version = ", now.Revision+1)).Error
}

// Revision counts the writes that have changed the file.
func (s *store) Revision() (int64, error) { return s.pragma("user_version") }

func (s *store) pragma(name string) (value int64, err error) {
	err = s.db.Raw("PRAGMA " + name).Scan(&value).Error
	return value, err
}

// Path is the file's absolute path.
func (s *store) Path() string { return s.path }

// Close closes the file.
func (s *store) Close() error { return s.pool.Close() }

// Verify asks SQLite for damaged pages and dangling links.
func (s *store) Verify() ([]string, error) {
	var faults []string
	if err := s.db.Raw("PRAGMA integrity_check(20)").Scan(&faults).Error; err != nil {
		return nil, err
	}
	dangling, err := s.danglingLinks()
	return append(slices.DeleteFunc(faults, func(fault string) bool { return fault == "ok" }), dangling...), err
}

func (s *store) danglingLinks() ([]string, error) {
	var broken []struct {
		Child, Parent string
		Count         int
	}
	err := s.db.Raw(`SELECT "table" AS child, parent, count(*) AS count FROM pragma_foreign_key_check GROUP BY 1, 2`).Scan(&broken).Error
	faults := make([]string, len(broken))
	for i, b := range broken {
		faults[i] = fmt.Sprintf("%d of the %s point at missing %s", b.Count, b.Child, b.Parent)
	}
	return faults, err
}
