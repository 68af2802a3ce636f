package campaign

import (
	"errors"
	"fmt"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/record"
)

// TimeDependent is a record that the passing of time changes.
type TimeDependent interface {
	record.Record
	// NextChange is the first date on which Pass would change the record, or no date.
	NextChange() calendar.Date
	// PassTime brings the record from one date up to another.
	PassTime(books *record.Books, from, to calendar.Date)
}

// Advance moves the date, and gives what fell due on the way.
func (c *Campaign) Advance(date calendar.Date) ([]Due, error) {
	// Time may clear what falls due, so it is listed first.
	dues, err := c.dues(c.View().Today()+1, date, mostDues)
	if err != nil {
		return nil, err
	}
	return dues, c.change(SettingsID, func(rec record.Record, _ record.View) (string, error) {
		rec.(*Settings).Date = date
		return fmt.Sprintf("Move the date to %s", date), nil
	})
}

// PassDays moves the date on as part of a ritual's bookings.
func PassDays(books *record.Books, days int) {
	if settings, found := books.Edit[*Settings](SettingsID); found {
		settings.Date = settings.Date.Plus(days)
		books.MoveTo(settings.Date)
	}
}

// passTime lets records catch up with a change that moves the date forward, however it was made.
func (tx *transaction) passTime() error {
	if !slices.Contains(tx.Touched(), SettingsID) {
		return nil
	}
	settings, found := record.Find[*Settings](tx, SettingsID)
	if !found || settings.Date <= tx.view.Today() {
		return nil
	}
	tx.holdSeason(settings)
	tx.MoveTo(settings.Date)
	waking, err := tx.writer.Waking(settings.Date)
	for _, id := range waking {
		if rec, found := tx.Edit[record.Record](id); found {
			if changeable, ok := rec.(TimeDependent); ok {
				changeable.PassTime(tx.Books, tx.view.Today(), settings.Date)
			}
		}
	}
	return err
}

// NextStop is the first day after today on which something falls due, or else the date itself.
func (c *Campaign) NextStop(to calendar.Date) (calendar.Date, error) {
	dues, err := c.dues(c.View().Today()+1, to, 1)
	if len(dues) > 0 {
		return dues[0].Date, err
	}
	return to, err
}

// Reach moves the date, and gives what fell due on the way with what can still be done about it.
func (c *Campaign) Reach(date calendar.Date) ([]AgendaItem, error) {
	passed, err := c.Advance(date)
	view := c.View()
	return view.agendaItems(passed), errors.Join(err, view.Err())
}

// Overnight is what Wakes gives for a record that any move of the date would change, while that is so.
func Overnight(pending bool) calendar.Date {
	if pending {
		return 1 // the calendar's first day, which every move has passed
	}
	return 0
}
