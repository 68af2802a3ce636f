package campaign

import (
	"cmp"
	"slices"

	"khatam/domain/record"
	"khatam/domain/rules"
)

// passTime lets records catch up with a change that moves the date forward, however it was made.
func (tx *Transaction) passTime() error {
	if !slices.Contains(tx.Touched(), rules.SettingsID) {
		return nil
	}
	settings, found := record.Find[*rules.Settings](tx, rules.SettingsID)
	if !found || settings.Date <= tx.Stored.Today() {
		return nil
	}
	tx.holdSeason(settings)
	tx.MoveTo(settings.Date)
	waking, err := tx.Writer.Waking(settings.Date)
	for _, id := range waking {
		if rec, found := tx.Edit[record.Record](id); found {
			if changeable, ok := rec.(rules.TimeDependent); ok {
				changeable.PassTime(tx.Books, tx.Stored.Today(), settings.Date)
			}
		}
	}
	return err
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
