package record

import (
	"cmp"
	"errors"
	"slices"

	"khatam/domain/calendar"
)

// Books layers changes over a view. Nothing is stored until the campaign commits them, so the same
// code serves a preview.
type Books struct {
	View
	newID   func() ID
	touched []ID
	pending map[ID]Record // nil for a removed record
	today   calendar.Date
	err     error
}

// OpenBooks starts an empty set of changes.
func OpenBooks(view View, newID func() ID) *Books {
	return &Books{View: view, newID: newID, pending: map[ID]Record{}}
}

// Get gives a record as the changes leave it.
func (b *Books) Get(id ID) (Record, bool) {
	if rec, touched := b.pending[id]; touched {
		return rec, rec != nil
	}
	return b.View.Get(id)
}

// Linking lists the linking records as the changes leave them.
func (b *Books) Linking(target ID, kind string) []Record {
	linking := slices.DeleteFunc(b.View.Linking(target, kind), func(rec Record) bool {
		_, touched := b.pending[rec.Head().ID]
		return touched
	})
	for _, id := range b.touched {
		rec := b.pending[id]
		if rec != nil && rec.Head().Kind.Key == kind && LinksTo(rec, target) {
			linking = append(linking, rec)
		}
	}
	return linking
}

// Resolve also finds, by their exact names, the records that the changes add.
func (b *Books) Resolve(name string, kinds ...string) (ID, error) {
	for _, id := range b.touched {
		if rec := b.pending[id]; rec != nil && rec.Head().Name == name && (len(kinds) == 0 || slices.Contains(kinds, rec.Head().Kind.Key)) {
			if _, stored := b.View.Get(id); !stored {
				return id, nil
			}
		}
	}
	return b.View.Resolve(name, kinds...)
}

// Today is the date as the changes leave it.
func (b *Books) Today() calendar.Date { return cmp.Or(b.today, b.View.Today()) }

// MoveTo dates whatever is booked from here on.
func (b *Books) MoveTo(date calendar.Date) { b.today = date }

// Existing gives the id if its record is still there, and otherwise none.
func (b *Books) Existing(id ID) ID {
	if _, exists := b.Get(id); exists {
		return id
	}
	return ""
}

// Put adds a record, giving it an id, or replaces the one with its id.
func (b *Books) Put(rec Record) ID {
	head := rec.Head()
	if head.ID == "" {
		head.ID = b.newID()
	}
	b.touch(head.ID, rec)
	return head.ID
}

// Remove deletes a record.
func (b *Books) Remove(id ID) { b.touch(id, nil) }

func (b *Books) touch(id ID, rec Record) {
	if _, touched := b.pending[id]; !touched {
		b.touched = append(b.touched, id)
	}
	b.pending[id] = rec
}

// Edit gives a copy of a record to change. It reports false when the record is gone or is not a T.
func Edit[T Record](b *Books, id ID) (T, bool) {
	rec, found := Find[T](b, id)
	if _, touched := b.pending[id]; touched || !found {
		return rec, found
	}
	clone, err := Clone(rec)
	if err != nil {
		b.err = errors.Join(b.err, err)
		return rec, false
	}
	b.touch(id, clone)
	return clone.(T), true
}

// Touched lists the ids of the changed records, in the order of their first change.
func (b *Books) Touched() []ID { return b.touched }

// Err is the first failure to copy a record.
func (b *Books) Err() error { return b.err }
