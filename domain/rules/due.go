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
	// Passing marks a date that needs nothing done, and is forgotten once it has gone by.
	Passing bool      `json:"-"`
	Record  record.ID `json:"record"`
	Name    string    `json:"name"`
}

// Timed is a record with dates that the GM must not miss.
type Timed interface {
	// Dues gives the Date and What of each.
	Dues() []Due
}

// Undated is the date of a due that has none, and waits until it is seen to.
const Undated calendar.Date = 1

// AgendaItem is a due date with what the GM can do about it.
type AgendaItem struct {
	Due
	// Action has no label where no procedure settles the matter. One of the record's deeds may, or its form.
	Action      sheet.Action
	QuickAction string
	Edit        bool
	// Public says that players know of it. Most dates would give a secret away.
	Public bool
}

// Actionable is a record that has more to say of its dues on the day than when they were stored.
type Actionable interface {
	Timed
	// DescribeDue may add to a matter's words what other records and today's date make of it, and gives it its action.
	DescribeDue(record.View, *AgendaItem)
}
