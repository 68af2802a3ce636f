package campaign

import (
	"errors"
	"slices"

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

// Agenda lists the first so many matters that fall due up to a date, soonest first. A system that is
// turned off has none.
func (c *Campaign) Agenda(until calendar.Date, most int) (matters []Matter, err error) {
	dues, err := c.Dues(until)
	view := c.View()
	systems := c.Catalog.SystemsOf(record.Sole[*Settings](view, c.Catalog.Settings))
	for _, due := range dues {
		rec, found := view.Get(due.Record)
		if !found || !slices.ContainsFunc(systems, func(s *System) bool { return slices.Contains(s.Kinds, rec.Head().Kind) }) {
			continue
		}
		matter := Matter{Due: due}
		if pressing, ok := rec.(Pressing); ok {
			pressing.Press(view, &matter)
		}
		if matters = append(matters, matter); len(matters) == most {
			break
		}
	}
	return matters, errors.Join(err, view.Err())
}
