package campaign

import (
	"cmp"
	"errors"
	"fmt"

	"khatam/domain/record"
)

// Recall finds a record by its name or id, or by its id alone if only the history has it.
func (c *Campaign) Recall(name string) (record.ID, error) {
	if changes, err := c.History(HistoryQuery{Record: record.ID(name), Limit: 1}); err != nil || len(changes) > 0 {
		return record.ID(name), err
	}
	return c.View().Resolve(name)
}

// PreviewPutBack says what PutBack would do, and changes nothing.
func (c *Campaign) PreviewPutBack(id record.ID, change int64) (diff Diff, err error) {
	err = c.preview(func(tx *transaction) error {
		diff, err = tx.putBack(id, change)
		return err
	})
	return diff, err
}

// PutBack makes one record what a change left it, or what it was when that change deleted it. Change 0
// is the campaign's founding. No other record changes, and it is one undo step.
func (c *Campaign) PutBack(id record.ID, change int64) (diff Diff, err error) {
	err = c.commit(func(tx *transaction) (string, error) {
		diff, err = tx.putBack(id, change)
		return "Put back an earlier version of " + diff.Name, err
	})
	return diff, err
}

func (tx *transaction) putBack(id record.ID, change int64) (Diff, error) {
	now, _ := tx.view.Get(id)
	then, err := tx.version(id, change)
	if err = cmp.Or(tx.view.Err(), err); err != nil {
		return Diff{}, err
	}
	if err := cmp.Or(checkDelete(now), checkDelete(then)); err != nil {
		return Diff{}, err
	}
	if settings, ok := then.(*Settings); ok {
		// Booked seasons stay booked: their gains are on the sheets.
		if current := now.(*Settings); current.Booked != settings.Booked {
			settings.Open, settings.Booked = OpenSeason(tx), current.Booked
		}
	}
	name := then.Head().Name
	if orphaned, err := unlinkGone(then, tx.writer); err != nil {
		return Diff{}, err
	} else if orphaned {
		return Diff{}, fmt.Errorf("that version of %s needs a record that has been deleted; bring that back first", name)
	}
	tx.Put(then)
	record.Tidy(then, tx)
	if now != nil && record.Alike(now, then) {
		return Diff{}, fmt.Errorf("%s is as that version already", name)
	}
	return diffOf(now, then, tx), record.Validate(then, tx).Err()
}

// version gives a copy of a record as a change left it, or else as that change found it.
func (tx *transaction) version(id record.ID, change int64) (record.Record, error) {
	if change != 0 {
		if found, err := tx.writer.History(HistoryQuery{ID: change, Record: id}); err != nil {
			return nil, err
		} else if len(found) == 0 {
			return nil, fmt.Errorf("change %d is not in the history of that record", change)
		} else if found[0].Undone {
			return nil, fmt.Errorf("“%s” is undone; redo it instead", found[0].Label)
		}
	}
	for _, before := range []int64{change + 1, change} {
		if rec, found := tx.view.Before(before).Get(id); found {
			return record.Clone(rec), nil
		}
	}
	return nil, errors.New("that record was not in the campaign then")
}
