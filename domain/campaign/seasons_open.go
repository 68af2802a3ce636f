package campaign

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

// holdSeason keeps a season open when the date leaves it unbooked, if anyone has seasons to book.
func (tx *transaction) holdSeason(settings *Settings) {
	left := tx.view.Today().SeasonStart()
	if cmp.Or(settings.Open, left) >= settings.Date.SeasonStart() {
		return
	}
	if seasons := tx.view.cache.catalog.Seasons(settings); seasons != nil && len(seasons.Rows(tx)) > 0 {
		settings.Open = cmp.Or(settings.Open, left)
	} else {
		settings.Open = 0
	}
}

// Unbooked gives the open season if a date lies beyond its end, and otherwise no date.
func (c *Campaign) Unbooked(by calendar.Date) calendar.Date {
	view := c.View()
	settings, found := record.Find[*Settings](view, SettingsID)
	if open := OpenSeason(view); found && open.NextSeason() <= by {
		if seasons := c.Catalog.Seasons(settings); seasons != nil && len(seasons.Rows(view)) > 0 {
			return open
		}
	}
	return 0
}
