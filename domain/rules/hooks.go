package rules

import (
	"khatam/domain/calendar"
	"khatam/domain/record"
)

// QuickAction is a one-click change that a record's page offers.
type QuickAction struct {
	Label string
	Do    func(record.View)
}

// QuickActor is a record with quick actions.
type QuickActor interface {
	// QuickActions lists those that make sense now, each bound to the record.
	QuickActions() []QuickAction
}

// Chronicled is a record that may describe a past event. Adding such a record also adds a line to the chronicle.
type Chronicled interface {
	// ChronicleLine gives the line and its date, or no words for a record that is not history.
	ChronicleLine(record.View) (string, calendar.Date)
}

// DeleteChecker is a record that may refuse to be deleted, as a booked season does.
type DeleteChecker interface {
	// CheckDelete says why it cannot be deleted now, or gives nil.
	CheckDelete() error
}

// Deriver is a record with figures that follow from its fields.
type Deriver interface {
	// Derived binds the figures to fields, for scripts.
	Derived(record.View) []record.Field
}

// Spreader is a record that others keep a copy of.
type Spreader interface {
	// Spread is called as the record is saved, and edits those others.
	Spread(*record.Books)
}
