package persistence

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAWriteStopsABackupAndDoesNotWaitForIt(t *testing.T) {
	path := made(t, "a.khatam")
	s, errOpen := FileStore{}.Open(path)
	copier, err := connect(path, reading)
	require.NoError(t, errors.Join(errOpen, err))
	ctx, done := copying.begin(path)
	defer done()
	other, otherDone := copying.begin(path + "2")
	defer otherDone()

	// The transaction holds the lock that a backup does, for as long as the backup is let run.
	backup, err := copier.pool.BeginTx(ctx, nil)
	require.NoError(t, err)
	var records int
	require.NoError(t, backup.QueryRow("SELECT count(*) FROM records").Scan(&records))

	require.NoError(t, linkedPair(s))
	require.NoError(t, other.Err(), "another campaign's backup goes on")
	require.Error(t, copier.copyTo(ctx, path+"3"))
	require.Equal(t, []string{"Khatam backups", "a.khatam"}, filesBeside(t, path))
	require.NoError(t, errors.Join(s.Close(), copier.Close()))
}
