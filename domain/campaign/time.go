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
	tx.keepSeasonOpen(settings)
	changing, err := tx.Writer.ChangingBy(settings.Date)
	passDays(tx.Books, changing, today, settings.Date)
	return err
}

// passDays applies the time between two dates to those of the records that depend on time.
func passDays(books *record.Books, ids []record.ID, from, to calendar.Date) {
	books.MoveTo(to)
	for _, id := range ids {
		if rec, found := books.Edit[rules.TimeDependent](id); found {
			rec.PassTime(books, from, to)
		}
	}
}

// keepSeasonOpen keeps an unbooked season open when the date moves past it, if anyone has seasons to book.
func (tx *Transaction) keepSeasonOpen(settings *rules.Settings) {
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
