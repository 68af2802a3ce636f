package campaign

import (
	"errors"
	"fmt"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// rewindTime restores whatever expired after the date that the campaign has been moved back to. It goes through the
// earlier moves of the date, the latest first, and keeps the GM's own changes since.
func (tx *Transaction) rewindTime(settings *rules.Settings) error {
	moves, err := tx.Writer.ChangesTo(rules.SettingsID)
	// A change that is being taken back has restored its own records already.
	settled := slices.Clone(tx.Touched())
	// What time did after this date has been restored, now or by an earlier move back.
	standing := tx.Stored.Today()
	for _, move := range slices.Backward(moves) {
		if standing <= settings.Date {
			break
		}
		past := tx.Stored.Before(move.Changeset)
		before, found := record.Find[*rules.Settings](past, rules.SettingsID)
		if !found || before.Date >= standing {
			continue
		}
		err = errors.Join(err, tx.shortenMove(move.Changeset, past, standing, settings.Date, settled))
		standing = before.Date
		if before.Open == 0 && settings.Open == settings.Date.SeasonStart() {
			settings.Open = 0 // keepSeasonOpen set it, and it is no longer needed
		}
	}
	return err
}

// shortenMove makes an earlier move of the date end sooner. It passes time on the records as they then were, once to
// the old end and once to the new, and merges the difference. Anything else that the same change did is kept.
func (tx *Transaction) shortenMove(
	change int64, past record.View, oldEnd, newEnd calendar.Date, settled []record.ID,
) error {
	touched := tx.Stored.Touched(change)
	tx.Stored.Preload(touched)
	long, short := timePassed(past, touched, oldEnd), timePassed(past, touched, newEnd)
	var changed []record.ID
	for _, id := range long.Touched() {
		if _, existed := past.Get(id); existed && !slices.Contains(settled, id) {
			changed = append(changed, id)
		}
	}
	tx.Merge(record.Between(long, short, changed), record.MergeOptions{})
	// Time also adds records, such as the chronicle's line about a spell that ran out.
	unwanted, wanted := addedIn(long), addedIn(short)
	for _, id := range touched {
		_, existed := past.Get(id)
		if rec, found := tx.Get(id); found && !existed && unwanted[fingerprintOf(rec)] && !wanted[fingerprintOf(rec)] {
			tx.Remove(id)
		}
	}
	var err error
	for _, id := range changed {
		if rec, found := tx.Edit[record.Record](id); found {
			_, errLinks := UnlinkGone(rec, tx.Writer)
			err = errors.Join(err, errLinks)
		}
	}
	return err
}

// timePassed gives books in which some records have been brought up to a date.
func timePassed(past record.View, ids []record.ID, to calendar.Date) *record.Books {
	var added int
	books := record.OpenBooks(past, func() record.ID {
		added++
		return record.ID(fmt.Sprint("added by time ", added))
	})
	if from := past.Today(); to > from {
		passDays(books, slices.DeleteFunc(slices.Clone(ids), func(id record.ID) bool {
			rec, found := record.Find[rules.TimeDependent](past, id)
			return !found || rec.NextChange() == 0 || rec.NextChange() > to
		}), from, to)
	}
	return books
}

// fingerprint identifies a record without its id, since each replay of time makes new ids.
type fingerprint struct{ kind, name, summary string }

func fingerprintOf(rec record.Record) fingerprint {
	return fingerprint{rec.Head().Kind.Key, rec.Head().Name, sheet.SummaryOf(rec)}
}

func addedIn(books *record.Books) map[fingerprint]bool {
	added := map[fingerprint]bool{}
	for _, id := range books.Touched() {
		_, existed := books.View.Get(id)
		if rec, found := books.Get(id); found && !existed {
			added[fingerprintOf(rec)] = true
		}
	}
	return added
}
