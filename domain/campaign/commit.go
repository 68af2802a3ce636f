package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"khatam/domain/record"
)

// transaction is the books of one use case, read and written under the file's lock.
type transaction struct {
	*record.Books
	view   *View
	writer Writer
}

// commit is the one write path. It stores what the use case did to the books, with each record's before
// and after, as one step of the undo stack under the label that the use case returns.
func (c *Campaign) commit(useCase func(*transaction) (label string, err error)) error {
	return c.store.Write(func(w Writer) error {
		view := viewOf(w, c.cache)
		tx := &transaction{record.OpenBooks(view, c.NewID), view, w}
		label, err := useCase(tx)
		if err = cmp.Or(err, tx.Err()); err == nil {
			err = tx.passTime()
		}
		if err != nil {
			return err
		}
		changes, err := tx.write()
		if err := errors.Join(view.Err(), tx.Err()); err != nil {
			return err
		}
		if err != nil || len(changes) == 0 {
			return err
		}
		return w.Log(Changeset{Label: label, At: c.Now()}, changes)
	})
}

// errPreview rolls a transaction back.
var errPreview = errors.New("only a preview")

// preview runs a use case under the file's lock, and stores nothing.
func (c *Campaign) preview(useCase func(*transaction) error) error {
	err := c.commit(func(tx *transaction) (string, error) { return "", cmp.Or(useCase(tx), errPreview) })
	if errors.Is(err, errPreview) {
		return nil
	}
	return err
}

// Book makes any changes as one undo step.
func (c *Campaign) Book(label string, change func(*record.Books) error) error {
	return c.commit(func(tx *transaction) (string, error) { return label, change(tx.Books) })
}

func (tx *transaction) write() ([]Change, error) {
	var all batch
	for _, id := range tx.Touched() {
		rec, exists := tx.Get(id)
		if exists {
			record.Tidy(rec, tx)
			if err := record.Validate(rec, tx).Err(); err != nil && len(tx.Touched()) > 1 {
				return nil, fmt.Errorf("%s: %w", rec.Head().Name, err)
			} else if err != nil {
				return nil, err
			}
		}
		if err := all.change(tx.view, id, rec); err != nil {
			return nil, err
		}
	}
	if err := all.store(tx.writer); err != nil {
		return nil, err
	}
	return all.changes, tx.stranded()
}

// stranded names the links that are left to a record that the changes delete.
func (tx *transaction) stranded() error {
	linkers := tx.linkersOfDeleted()
	for _, id := range tx.Touched() {
		if len(linkers[id]) > 0 {
			linking, err := tx.writer.List(Query{LinkingTo: id})
			return cmp.Or[error](err, &LinkedError{record.NameOf(tx.view, id), linking})
		}
	}
	return nil
}

// linkersOfDeleted gives the records that the file says link to each of those that the books delete.
func (tx *transaction) linkersOfDeleted() map[record.ID][]record.ID {
	deleted := slices.DeleteFunc(slices.Clone(tx.Touched()), func(id record.ID) bool { return tx.Existing(id) != "" })
	links, err := tx.writer.LinksTo(deleted, keysOf(tx.view.cache.catalog.kinds))
	tx.view.fail(err)
	linkers := map[record.ID][]record.ID{}
	for _, link := range links {
		linkers[link.Target] = append(linkers[link.Target], link.Record)
	}
	return linkers
}
