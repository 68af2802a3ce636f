package rules

import (
	"cmp"
	"fmt"

	"khatam/domain/calendar"
	"khatam/domain/record"
)

// OpenSeason is the first day of the first season that is still to be booked.
func OpenSeason(view record.View) calendar.Date {
	settings, found := record.Find[*Settings](view, SettingsID)
	if !found {
		return 0
	}
	return cmp.Or(settings.Open, settings.Date).SeasonStart()
}

// StillOpen refuses any season but the open one, so that none is booked twice.
func StillOpen(view record.View, season calendar.Date) error {
	if open := OpenSeason(view); open != season {
		return fmt.Errorf("%s is no longer the season to book; %s is", season.SeasonName(), open.SeasonName())
	}
	return nil
}

// CloseSeason marks a season as booked, and brings the date to its end.
func CloseSeason(books *record.Books, season calendar.Date) {
	if settings, found := books.Edit[*Settings](SettingsID); found {
		settings.Booked, settings.Open = season, season.NextSeason()
		PassDays(books, max(0, int(settings.Open-settings.Date)))
		books.MoveTo(settings.Open.Plus(-1)) // its report belongs to it, not to the next
	}
}
