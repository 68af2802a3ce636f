package rules

import (
	"khatam/domain/calendar"
	"khatam/domain/record"
)

// TimeDependent is a record that the passing of time changes.
type TimeDependent interface {
	record.Record
	// NextChange is the first date on which PassTime would change the record, or no date.
	NextChange() calendar.Date
	// PassTime brings the record from one date up to another.
	PassTime(books *record.Books, from, to calendar.Date)
}

// PassDays moves the date on as part of a ritual's bookings.
func PassDays(books *record.Books, days int) {
	if settings, found := books.Edit[*Settings](SettingsID); found {
		settings.Date = settings.Date.Plus(days)
		books.MoveTo(settings.Date)
	}
}

// Overnight is a result for NextChange. While pending is true, any move of the date changes the record.
func Overnight(pending bool) calendar.Date {
	if pending {
		return 1 // the calendar's first day, which every move has passed
	}
	return 0
}
