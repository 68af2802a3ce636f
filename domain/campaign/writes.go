package campaign

import (
	"bytes"

	"khatam/domain/record"
)

// IndexedRecord is a record ready to store.
type IndexedRecord struct {
	Stored
	Index Index
}

// Writes gathers what one changeset writes, so that the store can take it in a few statements.
type Writes struct {
	Changes []Change
	filings []IndexedRecord
	removed []record.ID
}

// Change notes what becomes of a record, unless that is what it was. A nil record is deleted.
func (b *Writes) Change(view *View, id record.ID, rec record.Record) error {
	change := Change{Record: id}
	if _, existed := view.Get(id); existed {
		change.Before = new(view.stored[id])
	}
	if rec != nil {
		after, err := Encode(rec)
		if err != nil {
			return err
		}
		change.After = &after
	}
	if !change.idle() {
		b.Changes = append(b.Changes, change)
		b.put(id, change.After, rec)
	}
	return nil
}

func (c Change) idle() bool {
	if c.Before == nil || c.After == nil {
		return c.Before == c.After
	}
	return bytes.Equal(c.Before.Body, c.After.Body)
}

func (b *Writes) put(id record.ID, stored *Stored, rec record.Record) {
	if stored == nil {
		b.removed = append(b.removed, id)
	} else {
		b.filings = append(b.filings, IndexedRecord{*stored, IndexOf(rec)})
	}
}

func (b *Writes) StoreIn(w Writer) error {
	if err := w.Remove(b.removed...); err != nil {
		return err
	}
	return w.PutAll(b.filings)
}

// PutUnlogged stores a record off the undo stack.
func PutUnlogged(w Writer, rec record.Record) error {
	stored, err := Encode(rec)
	if err != nil {
		return err
	}
	return w.PutAll([]IndexedRecord{{stored, IndexOf(rec)}})
}
