package history

import (
	"cmp"
	"slices"

	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/domain/rules"
)

// dependencyConflict reports whether reverting a record would break something later: a link to it, its own validity, or
// a ritual that used a link which it would lose.
func dependencyConflict(tx *campaign.Transaction, id record.ID, linkers []record.ID, change int64) (Conflict, bool) {
	now, existed := tx.Stored.Get(id)
	rec, exists := tx.Get(id)
	if exists == existed && (!exists || record.Alike(now, rec)) {
		return Conflict{}, false
	}
	head := cmp.Or(now, rec).Head()
	conflict := Conflict{Record: id, Name: head.Name, Label: head.Kind.Name}
	if !exists {
		for _, other := range linkers {
			if linker, found := tx.Get(other); found && record.LinksTo(linker, id) {
				conflict.To = "not being there"
				conflict.Now = "used by " + linker.Head().Name
				conflict.By = laterLabel(tx, other, change)
				return conflict, true
			}
		}
		return conflict, false
	}
	if problems := record.Validate(rec, tx); len(problems) > 0 {
		conflict.Label, conflict.To, conflict.Now = problems[0].Label, problems[0].Message, "relied on"
		conflict.By, conflict.Firm = laterLabel(tx, id, change), true
		return conflict, true
	}
	if !existed {
		return conflict, false
	}
	if settings, ok := rec.(*rules.Settings); ok && settings.Date < tx.Stored.Today() {
		if entry := entrySince(tx, change); entry != nil {
			conflict.Label = "Today's date"
			conflict.To = settings.Date.String()
			conflict.Now = tx.Stored.Today().String()
			conflict.By = entry.Name
			return conflict, true
		}
	}
	for _, link := range record.Links(now) {
		if lost := link.Target(); !link.Mention && !record.LinksTo(rec, lost) {
			if entry := laterEntry(tx, id, lost, change); entry != nil {
				name := record.NameOf(tx.Stored, lost)
				conflict.Label = name
				conflict.To = "being without " + name
				conflict.Now = "relied on"
				conflict.By = entry.Name
				return conflict, true
			}
		}
	}
	return conflict, false
}

// entrySince finds the latest chronicle entry if it was written after a change, and otherwise gives nil.
func entrySince(tx *campaign.Transaction, change int64) *chronicle.Entry {
	if versions := tx.Stored.Versions(tx.Stored.LastEntry(campaign.ChronicleFilter{})); len(versions) > 0 &&
		versions[0].Change > change {
		return versions[0].Record.(*chronicle.Entry)
	}
	return nil
}

// laterEntry finds a ritual after a change in which two records both took part, or gives nil.
func laterEntry(tx *campaign.Transaction, one, other record.ID, change int64) *chronicle.Entry {
	const latest = 200
	rows, _, err := tx.Writer.Mentioning(other, latest)
	tx.Stored.Fail(err)
	for _, row := range rows {
		if entry, found := record.Find[*chronicle.Entry](tx.Stored, row.ID); found &&
			entry.Procedure != "" && slices.Contains(entry.HiddenWith(), one) {
			if versions := tx.Stored.Versions(entry.ID); len(versions) > 0 && versions[0].Change > change {
				return entry
			}
		}
	}
	return nil
}
