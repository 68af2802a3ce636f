package history

import (
	"cmp"
	"errors"
	"fmt"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/rules"
)

// Recall finds a record by its name or id. A deleted record is found only by its id.
func Recall(c *campaign.Campaign, name string) (record.ID, error) {
	if changes, err := c.History(campaign.HistoryQuery{Record: record.ID(name), Limit: 1}); err != nil ||
		len(changes) > 0 {
		return record.ID(name), err
	}
	return c.View().Resolve(name)
}

// PreviewPutBack says what PutBack would do, and changes nothing.
func PreviewPutBack(c *campaign.Campaign, id record.ID, change int64) (diff record.Diff, err error) {
	err = c.DryRun(func(tx *campaign.Transaction) error {
		diff, err = putBack(tx, id, change)
		return err
	})
	return diff, err
}

// PutBack makes one record what a change left it, or what it was when that change deleted it. Change 0
// is the campaign's founding. No other record changes, and it is one undo step.
func PutBack(c *campaign.Campaign, id record.ID, change int64) (diff record.Diff, err error) {
	err = c.Commit(func(tx *campaign.Transaction) (string, error) {
		diff, err = putBack(tx, id, change)
		return "Put back an earlier version of " + diff.Name, err
	})
	return diff, err
}

func putBack(tx *campaign.Transaction, id record.ID, change int64) (record.Diff, error) {
	now, _ := tx.Stored.Get(id)
	then, err := versionAt(tx, id, change)
	if err = cmp.Or(tx.Stored.Err(), err); err != nil {
		return record.Diff{}, err
	}
	if err := cmp.Or(campaign.CheckDelete(now), campaign.CheckDelete(then)); err != nil {
		return record.Diff{}, err
	}
	if settings, ok := then.(*rules.Settings); ok {
		// Booked seasons stay booked: their gains are on the sheets.
		if current := now.(*rules.Settings); current.Booked != settings.Booked {
			settings.Open, settings.Booked = rules.OpenSeason(tx), current.Booked
		}
	}
	name := then.Head().Name
	if orphaned, err := campaign.UnlinkGone(then, tx.Writer); err != nil {
		return record.Diff{}, err
	} else if orphaned {
		return record.Diff{},
			fmt.Errorf("that version of %s needs a record that has been deleted; bring that back first", name)
	}
	then.Head().KeepSecrets(tx.Stored.Last(id).Head())
	tx.Put(then)
	record.Tidy(then, tx)
	if now != nil && record.Alike(now, then) {
		return record.Diff{}, fmt.Errorf("%s is as that version already", name)
	}
	return record.DiffOf(now, then, tx), record.Validate(then, tx).Err()
}

// versionAt gives a copy of a record as a change left it, or else as that change found it.
func versionAt(tx *campaign.Transaction, id record.ID, change int64) (record.Record, error) {
	if change != 0 {
		if found, err := tx.Writer.History(campaign.HistoryQuery{ID: change, Record: id}); err != nil {
			return nil, err
		} else if len(found) == 0 {
			return nil, fmt.Errorf("change %d is not in the history of that record", change)
		} else if found[0].Undone {
			return nil, fmt.Errorf("“%s” is undone; redo it instead", found[0].Label)
		}
	}
	for _, before := range []int64{change + 1, change} {
		if rec, found := tx.Stored.Before(before).Get(id); found {
			return record.Clone(rec), nil
		}
	}
	return nil, errors.New("that record was not in the campaign then")
}
