package campaign

import (
	"cmp"
	"slices"

	"khatam/domain/chronicle"
	"khatam/domain/record"
)

// Versions lists the forms that a record has had, the oldest first.
func (v *View) Versions(id record.ID) (versions []record.Version) {
	changes, err := v.Reader.ChangesTo(id)
	v.Fail(err)
	for _, change := range changes {
		if rec, err := decodeAny(v.cache.catalog, change.After); err != nil {
			v.Fail(err)
		} else if rec != nil {
			versions = append(versions, record.Version{Change: change.Changeset, Record: v.redated(rec)})
		}
	}
	return versions
}

// Before gives the campaign as it stood just before a change.
func (v *View) Before(change int64) record.View {
	past := viewOf(pastReader{v.Reader, change}, v.cache, v.unchecked)
	past.present = v
	return past
}

// Touched lists the records that a change touched.
func (v *View) Touched(change int64) []record.ID {
	ids, err := v.Reader.Touched(change, change)
	v.Fail(err)
	return ids
}

// Played reports whether a change booked a procedure. Such a change is named after the chronicle entry that it
// adds, which an import or a revert that brings the same entry is not.
func (v *View) Played(change int64) bool {
	changesets, err := v.Reader.History(HistoryQuery{ID: change})
	changes, errChanges := v.Reader.Changes(change)
	v.Fail(cmp.Or(err, errChanges))
	return len(changesets) > 0 && slices.ContainsFunc(changes, func(c Change) bool {
		if c.Before != nil || c.After.Kind != chronicle.Kind.Key {
			return false
		}
		rec, err := decodeAny(v.cache.catalog, c.After)
		v.Fail(err)
		entry, isEntry := rec.(*chronicle.Entry)
		return isEntry && entry.Procedure != "" && entry.Name == changesets[0].Label
	})
}

// DeltaOf reads both sides of a changeset.
func (v *View) DeltaOf(changeset int64) (record.Delta, error) {
	changes, err := v.Reader.Changes(changeset)
	from, to := record.OpenBooks(record.Nowhere{}, nil), record.OpenBooks(record.Nowhere{}, nil)
	ids := make([]record.ID, len(changes))
	hold := func(side *record.Books, stored *Stored) {
		if rec, errRead := decodeAny(v.cache.catalog, stored); errRead != nil {
			err = cmp.Or(err, errRead)
		} else if rec != nil {
			side.Put(v.redated(rec))
		}
	}
	for i, change := range changes {
		ids[i] = change.Record
		hold(from, change.Before)
		hold(to, change.After)
	}
	return record.Delta{From: from, To: to, IDs: ids}, err
}

// pastReader loads records as they were before a change. Its lists are still today's, so the view filters them.
type pastReader struct {
	Reader
	change int64
}

func (p pastReader) Load(ids ...record.ID) ([]Stored, error) { return p.LoadBefore(p.change, ids...) }
