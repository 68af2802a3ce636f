package editing

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Reveal lets an audience see a secret field, or with record.HiddenKey a hidden record. It can also take that back.
func Reveal(c *campaign.Campaign, id record.ID, key string, to sheet.Audience, revealed bool) error {
	return c.Update(id, func(rec record.Record, view record.View) (string, error) {
		head, what, whom := rec.Head(), rec.Head().Name, cmp.Or(record.NameOf(view, to.Player), "players")
		secrets := secretsOf(rec)
		if record.IndexOf(secrets, key) < 0 {
			return "", fmt.Errorf("%s has no secret %q; there are %s", head.Name, key, record.OptionKeys(secrets))
		} else if key != record.HiddenKey {
			what += ": " + record.LabelOf(secrets, key)
		}
		switch {
		case to.Player == "":
			head.Reveal(key, revealed)
		case head.Knows("", key) && !revealed:
			return "",
				errors.New("every player knows this; conceal it from all, and reveal it to those who are to know")
		case !head.Knows("", key):
			head.RevealTo(to.Player, key, revealed)
		}
		switch {
		case revealed:
			return fmt.Sprintf("Reveal %s to %s", what, whom), nil
		case key == record.HiddenKey:
			return fmt.Sprintf("Hide %s from %s", what, whom), nil
		}
		return fmt.Sprintf("Conceal %s from %s", what, whom), nil
	})
}

// secretsOf lists what can be revealed of a record.
func secretsOf(rec record.Record) []record.Option {
	revealed, found := record.Lookup(record.FieldsOf(rec), "revealed")
	if !found {
		return nil
	}
	return append([]record.Option{{Key: record.HiddenKey}}, revealed.Value.(record.Picks).Options...)
}

// AllowName lets players read a hidden name in one record's text.
func AllowName(c *campaign.Campaign, id record.ID, name string) error {
	return c.Update(id, func(rec record.Record, _ record.View) (string, error) {
		head := rec.Head()
		head.Allowed = record.Ticked(head.Allowed, record.NameRow{Name: name}, true)
		return fmt.Sprintf("Let players read “%s” in %s", name, head.Name), nil
	})
}

// Paragraphs splits a record's GM notes into the pieces that can be moved.
func Paragraphs(head *record.Header) []string {
	return slices.DeleteFunc(strings.Split(head.GMNotes, "\n\n"), func(text string) bool {
		return strings.TrimSpace(text) == ""
	})
}

// MoveToNotes moves some paragraphs of a record's GM notes to its notes, which players read.
func MoveToNotes(c *campaign.Campaign, id record.ID, paragraphs ...string) error {
	return c.Update(id, func(rec record.Record, _ record.View) (string, error) {
		head := rec.Head()
		var kept []string
		for _, paragraph := range Paragraphs(head) {
			if slices.Contains(paragraphs, paragraph) {
				head.Notes = sheet.Joined("\n\n", head.Notes, paragraph)
			} else {
				kept = append(kept, paragraph)
			}
		}
		head.GMNotes = strings.Join(kept, "\n\n")
		return "Move GM notes of " + head.Name + " to its notes", nil
	})
}
