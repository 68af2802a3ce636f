package campaign

import (
	"errors"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Undated is the date of a due that has none, and waits until it is seen to.
const Undated calendar.Date = 1

// mostDues is more than any screen or report lists.
const mostDues = 200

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

// dues leaves out those of the systems that are turned off.
func (c *Campaign) dues(from, until calendar.Date, most int) ([]Due, error) {
	settings, err := c.Settings()
	if err != nil {
		return nil, err
	}
	return c.store.Dues(DueQuery{Today: settings.Date, From: from, Until: until, Except: c.Catalog.unused(settings), Limit: most})
}

// Agenda lists the first so many matters that fall due between two dates, as an audience may know of them.
func (c *Campaign) Agenda(from, until calendar.Date, most int, audience sheet.Audience) ([]AgendaItem, error) {
	dues, err := c.dues(from, until, most)
	view := c.View()
	view.lenient = audience == sheet.GM
	matters := view.agendaItems(dues)
	if builder := (sheet.Builder{View: view, Audience: audience}); audience == sheet.Players {
		matters = slices.DeleteFunc(matters, func(m AgendaItem) bool { return !m.Public || !builder.Knows(m.Record) })
	}
	return matters, errors.Join(err, view.Err())
}

func (v *View) agendaItems(dues []Due) []AgendaItem {
	matters, ids := make([]AgendaItem, len(dues)), make([]record.ID, len(dues))
	for i, due := range dues {
		ids[i] = due.Record
	}
	v.load(ids)
	for i, due := range dues {
		matters[i].Due = due
		if pressing, ok := v.read[due.Record].(Actionable); ok {
			pressing.DescribeDue(v, &matters[i])
		}
	}
	return matters
}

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
