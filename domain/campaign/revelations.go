package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// revelation is a secret of one record that some players have just learnt.
type revelation struct {
	what string
	// players is empty where all have learnt it.
	players []record.ID
}

// noteRevelations writes in the chronicle who has learnt what by this change. A ritual's own entry tells that already.
func (tx *Transaction) noteRevelations() {
	var entries []*chronicle.Entry
	for _, id := range tx.Touched() {
		before, existed := tx.Stored.Get(id)
		after, exists := tx.Get(id)
		if _, isEntry := after.(*chronicle.Entry); isEntry && !existed {
			return
		} else if existed && exists {
			for _, news := range revelationsOf(before.Head(), after) {
				entries = append(entries, tx.entryOf(news, id))
			}
		}
	}
	for _, entry := range entries {
		tx.Add(entry)
	}
}

func revelationsOf(before *record.Header, rec record.Record) (all []revelation) {
	after := rec.Head()
	keys := append([]string{record.HiddenKey}, after.Revealed...)
	for _, confidence := range after.RevealedTo {
		keys = append(keys, confidence.Key)
	}
	for _, key := range slices.Compact(slices.Sorted(slices.Values(keys))) {
		news := revelation{what: "of " + after.Name}
		if !after.Knows("", key) {
			news.players = slices.DeleteFunc(after.Knowers(key), func(id record.ID) bool {
				return before.Knows(id, key)
			})
		}
		if before.Knows("", key) || (!after.Knows("", key) && len(news.players) == 0) {
			continue
		}
		if field, _ := record.Lookup(record.FieldsOf(rec), key); key != record.HiddenKey {
			news.what = fmt.Sprintf("a secret of %s: %s", after.Name, cmp.Or(field.Label, key))
		}
		all = append(all, news)
	}
	return all
}

// entryOf is hidden from the players who have not learnt the secret.
func (tx *Transaction) entryOf(news revelation, about record.ID) *chronicle.Entry {
	entry, who := chronicle.Kind.New().(*chronicle.Entry), "The players learn "
	entry.AddMention(about, tx)
	var names []string
	for _, player := range news.players {
		entry.AddMention(player, tx)
		entry.RevealTo(player, record.HiddenKey, true)
		names = append(names, record.NameOf(tx, player))
	}
	if len(names) > 0 {
		entry.Hidden, who = true, sheet.Listed(names)+english.PluralWord(len(names), " learns ", " learn ")
	}
	entry.Name, entry.Outcome = record.Clip(who+news.what, record.MaxLine), "Revealed"
	return entry
}
