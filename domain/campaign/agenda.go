package campaign

import (
	"errors"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Matter is a due date with what the GM can do about it.
type Matter struct {
	Due
	// Action has no label where nothing can be done.
	Action sheet.Action
}

// Pressing is a record that has more to say of its dues on the day than when they were stored.
type Pressing interface {
	Timed
	// Press may add to a matter's words what other records and today's date make of it, and gives it its action.
	Press(record.View, *Matter)
}

// Agenda lists the first so many matters that fall due up to a date, soonest first.
func (c *Campaign) Agenda(until calendar.Date, most int) ([]Matter, error) {
	dues, err := c.Dues(until)
	view, matters := c.View(), make([]Matter, min(most, len(dues)))
	for i := range matters {
		matters[i].Due = dues[i]
		rec, _ := view.Get(dues[i].Record)
		if pressing, ok := rec.(Pressing); ok {
			pressing.Press(view, &matters[i])
		}
	}
	return matters, errors.Join(err, view.Err())
}
