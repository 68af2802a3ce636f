package campaign

import (
	"errors"

	"khatam/domain/record"
)

// The ways that undo and redo can refuse.
var (
	ErrNothingToUndo = errors.New("there is nothing to undo")
	ErrNothingToRedo = errors.New("there is nothing to redo")
	ErrMovedOn       = errors.New("the campaign has been changed elsewhere; look at its history and try again")
)

// Latest stands for whichever changeset is next to undo or redo.
const Latest int64 = 0

// Ends gives the changesets that undo and redo would act on.
func (c *Campaign) Ends() (undo, redo Changeset, err error) { return c.store.Ends() }

// Undo restores what the newest change replaced, and runs no rule. Given the changeset that the GM
// is looking at, it refuses if another lies on top.
func (c *Campaign) Undo(expected int64) (Changeset, error) { return c.travel(expected, true) }

// Redo restores what the last undo took back.
func (c *Campaign) Redo(expected int64) (Changeset, error) { return c.travel(expected, false) }

func (c *Campaign) travel(expected int64, back bool) (step Changeset, err error) {
	err = c.store.Write(func(w Writer) error {
		undo, redo, err := w.Ends()
		nothing := ErrNothingToRedo
		if step = redo; back {
			step, nothing = undo, ErrNothingToUndo
		}
		switch {
		case err != nil:
			return err
		case step.ID == 0:
			return nothing
		case expected != Latest && step.ID != expected:
			return ErrMovedOn
		}
		changes, err := w.Changes(step.ID)
		if err != nil {
			return err
		}
		var restored batch
		for _, change := range changes {
			stored := change.After
			if back {
				stored = change.Before
			}
			rec, err := c.Catalog.unsealAny(stored)
			if err != nil {
				return err
			}
			restored.put(change.Record, stored, rec)
		}
		step.Undone = back
		return errors.Join(restored.store(w), w.MarkUndone(step.ID, back))
	})
	return step, err
}

// unsealAny is unseal for a record that may not exist.
func (c *Catalog) unsealAny(stored *Stored) (record.Record, error) {
	if stored == nil {
		return nil, nil
	}
	return c.unseal(*stored)
}

// History lists changesets, the newest first.
func (c *Campaign) History(query HistoryQuery) ([]Changeset, error) { return c.store.History(query) }

// Account is what a change does to one record, in words.
type Account struct {
	Record record.ID `json:"record"`
	Kind   string    `json:"kind"`
	Name   string    `json:"name"`
	// Verb is "added", "changed" or "deleted".
	Verb        string              `json:"verb"`
	Differences []record.Difference `json:"differences,omitempty"`
}

// Accounts says what a changeset did.
func (c *Campaign) Accounts(changeset int64) ([]Account, error) {
	changes, err := c.store.Changes(changeset)
	if err != nil {
		return nil, err
	}
	// What the changeset deleted, or an undo has taken away, is put back in view so that links to it keep their names.
	view := record.OpenBooks(c.View(), c.NewID)
	sides := make([][2]record.Record, len(changes))
	for i, change := range changes {
		for side, stored := range []*Stored{change.Before, change.After} {
			if sides[i][side], err = c.Catalog.unsealAny(stored); err != nil {
				return nil, err
			} else if stored != nil && view.Existing(change.Record) == "" {
				view.Put(sides[i][side])
			}
		}
	}
	accounts := make([]Account, len(changes))
	for i, side := range sides {
		accounts[i] = accountOf(side[0], side[1], view)
	}
	return accounts, nil
}

func accountOf(before, after record.Record, view record.View) Account {
	subject, verb := after, "changed"
	switch {
	case after == nil:
		subject, verb = before, "deleted"
	case before == nil && after.Head().Kind.Single:
		before = after.Head().Kind.New()
	case before == nil:
		verb = "added"
	}
	head := subject.Head()
	account := Account{Record: head.ID, Kind: head.Kind.Name, Name: head.Name, Verb: verb}
	if before != nil && after != nil {
		account.Differences = record.Compare(before, after, view)
	}
	return account
}
