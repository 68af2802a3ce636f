package rules

import (
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Due is something that ends or falls due on a date.
type Due struct {
	Date calendar.Date `json:"-"`
	What string        `json:"what"`
	// Passing marks a date that needs no action, and is not listed once it has gone by.
	Passing bool      `json:"-"`
	Record  record.ID `json:"record"`
	Name    string    `json:"name"`
}

// Timed is a record with dates that the GM must not miss.
type Timed interface {
	// Dues gives the Date and What of each.
	Dues() []Due
}

// Undated is the date of a due that has none. It stays on the agenda until it is dealt with.
const Undated calendar.Date = 1

// AgendaItem is a due date with what the GM can do about it.
type AgendaItem struct {
	Due
	// Action is the procedure that deals with the item, and has no label if none does. Failing that, QuickAction names
	// one of the record's quick actions, or Edit offers its form.
	Action      sheet.Action
	QuickAction string
	Edit        bool
}

// Actionable is a record that adds current details and an action to its stored due dates.
type Actionable interface {
	Timed
	// DescribeDue sets the item's action, and may add to its text from other records and today's date.
	DescribeDue(record.View, *AgendaItem)
}
