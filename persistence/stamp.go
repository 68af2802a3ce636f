package persistence

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
)

// stamp names one write to a campaign. A file keeps the stamps of all its writes, so a later version of
// it has them too. A copy that went its own way may reach the same revision, but not with the same token.
type stamp struct {
	Revision int64
	// Token is random. It is 0 for a write by Khatam 0.1, which left no stamps.
	Token int64
}

func (s stamp) next() stamp { return stamp{s.Revision + 1, rand.Int64() | 1} }

// putStamp also puts the revision in the header, which every commit writes anyway.
func (w writer) putStamp(s stamp) error {
	return inTurn(

		func() error { return w.db.Exec("REPLACE INTO stamps VALUES (?, ?)", s.Revision, s.Token).Error },
		func() error { return w.db.Exec(fmt.Sprint("PRAGMA user_version = ", s.Revision)).Error },
	)
}

// lastStamp names the file's last write.
func (r reader) lastStamp() (stamp, error) {
	revision, err := r.pragma("user_version")
	if err != nil {
		return stamp{}, err
	}
	return r.stampAt(revision)
}

func (r reader) stampAt(revision int64) (stamp, error) {
	found := stamp{Revision: revision}
	var tables int
	err := r.db.Raw("SELECT count(*) FROM sqlite_schema WHERE name = 'stamps'").Scan(&tables).Error
	if err == nil && tables > 0 {
		err = r.db.Raw("SELECT token FROM stamps WHERE revision = ?", revision).Scan(&found.Token).Error
	}
	return found, err
}

// includes reports whether a write is in the file's past.
func (r reader) includes(wanted stamp) (bool, error) {
	revision, err := r.pragma("user_version")
	if err != nil || revision < wanted.Revision {
		return false, err
	}
	found, err := r.stampAt(wanted.Revision)
	return found == wanted, err
}

// peek reads the campaign that is at a path now, through a connection that has no pages cached.
func peek[T any](path string, options url.Values, read func(reader) (T, error)) (result T, err error) {
	s, err := connect(path, options)
	if err != nil {
		return result, err
	}
	if err = s.whole(); err == nil {
		result, err = read(s.reader)
	}
	return result, errors.Join(err, s.Close())
}

// fileIncludes is includes for whatever is at a path. What is not a whole campaign includes nothing.
func fileIncludes(path string, options url.Values, wanted stamp) (bool, error) {
	included, err := peek(path, options, func(r reader) (bool, error) { return r.includes(wanted) })
	if noCampaign(err) {
		return false, nil
	}
	return included, err
}
