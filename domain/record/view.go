package record

import (
	"fmt"

	"khatam/domain/calendar"
)

// View is the campaign as a rule reads it. The records that it gives are shared: edit them through Books.
type View interface {
	Get(ID) (Record, bool)
	// Resolve finds the one record that has this id or name, among the kinds if any are given.
	Resolve(name string, kinds ...string) (ID, error)
	// Linking lists the records of a kind that link to a record, by name.
	Linking(target ID, kind string) []Record
	// Picture gives an attachment's bytes, or nil.
	Picture(Hash) []byte
	Today() calendar.Date
}

// Find gives the record with the id if it is a T.
func Find[T Record](view View, id ID) (T, bool) {
	rec, _ := view.Get(id)
	typed, ok := rec.(T)
	return typed, ok
}

// Sole gives the campaign's one record of a Single kind, or the kind's defaults.
func Sole[T Record](view View, kind *Kind) T {
	if rec, found := Find[T](view, ID(kind.Key)); found {
		return rec
	}
	return kind.New().(T)
}

// NameOf gives a record's name, or "" when there is none.
func NameOf(view View, id ID) string {
	if rec, found := view.Get(id); found {
		return rec.Head().Name
	}
	return ""
}

// Nowhere is the view with no campaign behind it, for rituals on plain numbers.
type Nowhere struct{}

// Get finds nothing.
func (Nowhere) Get(ID) (Record, bool) { return nil, false }

// Linking finds nothing.
func (Nowhere) Linking(ID, string) []Record { return nil }

// Picture finds nothing.
func (Nowhere) Picture(Hash) []byte { return nil }

// Today is no date.
func (Nowhere) Today() calendar.Date { return 0 }

// Resolve says that a record needs a campaign.
func (Nowhere) Resolve(name string, _ ...string) (ID, error) {
	return "", fmt.Errorf("%q can only be looked up in a campaign", name)
}
