package campaign

import (
	"khatam/domain/calendar"
	"khatam/domain/record"
)

// Chronicled is a record that can tell of something from the past, and then gets a line in the chronicle.
type Chronicled interface {
	// ChronicleLine gives the line and its date, or no words for a record that is not history.
	ChronicleLine(record.View) (string, calendar.Date)
}

// chronicle writes the line of a record that has just been entered by hand.
func (tx *transaction) chronicle(rec record.Record) {
	annalist, ok := rec.(Chronicled)
	if !ok {
		return
	}
	if title, date := annalist.ChronicleLine(tx); title != "" {
		entry := EntryKind.New().(*Entry)
		entry.Name, entry.Date, entry.Outcome = record.Clip(title, record.MaxLine), date, "From earlier play"
		entry.mention(rec.Head().ID, tx)
		for _, link := range record.Links(rec) {
			entry.mention(link.Target(), tx)
		}
		tx.add(entry)
	}
}
