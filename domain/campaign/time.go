package campaign

import (
	"cmp"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/rules"
)

// passTime lets records follow a change that moves the date, however it was made.
func (tx *Transaction) passTime() error {
	if !slices.Contains(tx.Touched(), rules.SettingsID) {
		return nil
	}
	settings, found := record.Find[*rules.Settings](tx, rules.SettingsID)
	today := tx.Stored.Today()
	switch {
	case !found || settings.Date == today:
		return nil
	case settings.Date < today:
		return tx.rewindTime(settings)
	}
	tx.holdSeason(settings)
	waking, err := tx.Writer.Waking(settings.Date)
	passDays(tx.Books, waking, today, settings.Date)
	return err
}

// passDays brings those of some records that time changes from one date up to another.
func passDays(books *record.Books, ids []record.ID, from, to calendar.Date) {
	books.MoveTo(to)
	for _, id := range ids {
		if rec, found := books.Edit[rules.TimeDependent](id); found {
			rec.PassTime(books, from, to)
		}
	}
}

// holdSeason keeps a season open when the date leaves it unbooked, if anyone has seasons to book.
func (tx *Transaction) holdSeason(settings *rules.Settings) {
	left := tx.Stored.Today().SeasonStart()
	if cmp.Or(settings.Open, left) >= settings.Date.SeasonStart() {
		return
	}
	if seasons := tx.Stored.cache.catalog.Seasons(settings); seasons != nil && len(seasons.Rows(tx)) > 0 {
		settings.Open = cmp.Or(settings.Open, left)
	} else {
		settings.Open = 0
	}
}
