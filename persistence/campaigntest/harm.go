package campaigntest

import (
	"database/sql"
	"errors"
	"os"

	"github.com/stretchr/testify/require"

	"khatam/domain/record"
)

func (s *Saga) tamper(statement string, id record.ID) {
	s.tb.Helper()
	db, err := sql.Open("sqlite", s.Path)
	require.NoError(s.tb, err)
	_, err = db.Exec(statement, id)
	require.NoError(s.tb, errors.Join(err, db.Close()))
}

// Garble makes a record unreadable, as a bad sector would.
func (s *Saga) Garble(id record.ID) {
	s.tamper("UPDATE records SET body = substr(body, 1, 8) WHERE id = ?", id)
}

// GarbleCopy does the same to the record's copy in the history, which its last change left.
func (s *Saga) GarbleCopy(id record.ID) {
	s.tamper(`UPDATE changes SET after_body = substr(after_body, 1, 8)
		WHERE record_id = ?1 AND changeset_id = (SELECT max(changeset_id) FROM changes WHERE record_id = ?1)`, id)
}

// Protect makes the file read-only, or writable again. Khatam heeds that even where the system does not, as for root.
func (s *Saga) Protect(readOnly bool) {
	mode := os.FileMode(0o600)
	if readOnly {
		mode = 0o400
	}
	require.NoError(s.tb, os.Chmod(s.Path, mode))
}
