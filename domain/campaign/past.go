package campaign

import "khatam/domain/record"

// Versions lists the forms that a record has had, the oldest first.
func (v *View) Versions(id record.ID) (versions []record.Version) {
	changes, err := v.reader.ChangesTo(id)
	v.fail(err)
	for _, change := range changes {
		if rec, err := v.decoded.catalog.unsealAny(change.After); err != nil {
			v.fail(err)
		} else if rec != nil {
			versions = append(versions, record.Version{Change: change.Changeset, Record: rec})
		}
	}
	return versions
}

// Before gives the campaign as it stood just before a change.
func (v *View) Before(change int64) record.View {
	past := viewOf(pastReader{v.reader, change}, v.decoded)
	past.present = v
	return past
}

// Touched lists the records that a change touched.
func (v *View) Touched(change int64) (ids []record.ID) {
	changes, err := v.reader.Changes(change)
	v.fail(err)
	for _, change := range changes {
		ids = append(ids, change.Record)
	}
	return ids
}

// pastReader loads records as they were before a change. Its lists are today's, which a view then sifts.
type pastReader struct {
	Reader
	change int64
}

func (p pastReader) Load(ids ...record.ID) ([]Stored, error) { return p.LoadBefore(p.change, ids...) }
