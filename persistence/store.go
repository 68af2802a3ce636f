package persistence

import (
	"database/sql"
	"fmt"
	"slices"

	"gorm.io/gorm"

	"khatam/domain/campaign"
)

// store is one open file. It has one connection, so inside Write only the writer may be read from.
type store struct {
	reader
	pool *sql.DB
}

// Write runs one transaction.
func (s *store) Write(work func(campaign.Writer) error) error {
	err := s.db.Transaction(func(tx *gorm.DB) error { return work(writer{reader{tx}}) })
	if err != nil {
		// SQLite leaves a transaction open when its COMMIT fails. Where none is open this does nothing.
		s.db.Exec("ROLLBACK")
	}
	return err
}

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
