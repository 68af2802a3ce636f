package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/record"
	"khatam/domain/sheet"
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
		view := viewOf(w, c.decoded)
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
	return all.changes, tx.stranded(all.changes)
}

// stranded names the links that are left to a record that the changes delete.
func (tx *transaction) stranded(changes []Change) error {
	for _, change := range changes {
		if change.After == nil {
			if linking, err := tx.writer.List(Query{LinkingTo: change.Record}); err != nil {
				return err
			} else if len(linking) > 0 {
				return &LinkedError{record.NameOf(tx.view, change.Record), linking}
			}
		}
	}
	return nil
}

func indexOf(rec record.Record) Index {
	head := rec.Head()
	index := Index{Name: head.Name, Folded: record.Fold(head.Name), Summary: sheet.SummaryOf(rec), Hidden: head.Hidden}
	index.Words = index.Folded + " " + record.Fold(index.Summary)
	index.Words, index.Passage = strings.Join(append([]string{index.Words}, tagsOf(head)...), " "), passageOf(rec)
	if timed, ok := rec.(Timed); ok {
		index.Dues = timed.Dues()
	}
	if changeable, ok := rec.(Changeable); ok {
		index.Wakes = changeable.Wakes()
	}
	for _, link := range record.Links(rec) {
		if link.Mention {
			index.Mentions = append(index.Mentions, link.Target())
		} else {
			index.Links = append(index.Links, link.Target())
		}
	}
	slices.Sort(index.Links)
	slices.Sort(index.Mentions)
	index.Links, index.Mentions = slices.Compact(index.Links), slices.Compact(index.Mentions)

	tie := index.Folded
	if entry, ok := rec.(*Entry); ok {
		tie, index.Moment = fmt.Sprintf("%010d", entry.Order), int64(entry.Date)<<32+int64(entry.Order)
	}
	fields := rec.Fields()
	for _, key := range slices.Concat(head.Kind.Columns, head.Kind.Indexed) {
		field, _ := record.Lookup(fields, key)
		index.Cells = append(index.Cells, sortCell(field, tie))
	}
	return index
}

func sortCell(field record.Field, tie string) SortCell {
	if text, isText := field.Value.(record.Text); isText {
		tie = record.Fold(text.Text(nil)) + "\x01" + tie
	}
	return SortCell{Key: field.Key, Number: record.Rank(field), Text: tie}
}
