package campaign

import (
	"cmp"
	"errors"
	"slices"
	"sync"
)

// Drafter stores and drops drafts.
type Drafter interface {
	PutDraft(Draft) error
	DropDraft(id string) error
}

// heldError means that what was typed is safe in memory, and has not reached the file.
type heldError struct{ *FileError }

func (e heldError) Unwrap() error { return e.FileError }

// Held reports whether all that failed was the storing of a draft, which is held instead.
func Held(err error) bool {
	_, held := err.(heldError) //nolint:errorlint // one that is joined to another error has not failed alone
	return held
}

// draftHolder is a store that keeps drafts in memory for as long as its file cannot be written.
type draftHolder struct {
	Store
	lock  sync.Mutex
	held  heldDrafts
	wrote bool
}

// heldDrafts are the oldest first. One with no body stands for a draft that was dropped.
type heldDrafts []Draft

func (h *heldDrafts) PutDraft(draft Draft) error {
	*h = append(slices.DeleteFunc(*h, func(d Draft) bool { return d.ID == draft.ID }), draft)
	return nil
}

func (h *heldDrafts) DropDraft(id string) error { return h.PutDraft(Draft{ID: id}) }

func (h heldDrafts) writeTo(to Drafter) (err error) {
	for _, draft := range h {
		if draft.Body == nil {
			err = to.DropDraft(draft.ID)
		} else {
			err = to.PutDraft(draft)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Write also stores the held drafts, in the same transaction.
func (h *draftHolder) Write(work func(Writer) error) error {
	h.lock.Lock()
	defer h.lock.Unlock()
	err := h.Store.Write(func(w Writer) error {
		if err := h.held.writeTo(w); err != nil {
			return err
		}
		return work(w)
	})
	if err == nil {
		h.held, h.wrote = nil, true
	}
	return err
}

// Keep is Write for drafts alone. Where the file is at fault it holds them, and gives an error that is Held.
func (h *draftHolder) Keep(work func(Drafter) error) error {
	var drafts heldDrafts
	if err := work(&drafts); err != nil {
		return err
	}
	err := h.Write(func(w Writer) error { return drafts.writeTo(w) })
	trouble, held := errors.AsType[*FileError](err)
	if !held {
		return err
	}
	h.lock.Lock()
	defer h.lock.Unlock()
	return cmp.Or[error](drafts.writeTo(&h.held), heldError{trouble})
}

// Drafts lays the held drafts over the file's.
func (h *draftHolder) Drafts() ([]Draft, error) {
	stored, err := h.Store.Drafts()
	slices.Reverse(stored)
	all := heldDrafts(stored)
	err = errors.Join(err, h.waiting().writeTo(&all))
	slices.Reverse(all)
	return slices.DeleteFunc(all, func(d Draft) bool { return d.Body == nil }), err
}

func (h *draftHolder) waiting() heldDrafts {
	h.lock.Lock()
	defer h.lock.Unlock()
	return slices.Clone(h.held)
}

// Path is where the campaign's file is.
func (c *Campaign) Path() string { return c.store.Path() }

// Revision rises with every write to the file, whoever makes it.
func (c *Campaign) Revision() (int64, error) { return c.store.Revision() }

// Reachable gives a FileError if the next change is bound to fail.
func (c *Campaign) Reachable() error { return c.store.Reachable() }

// SetAside gives, once, the backup that was made because the file had lost saved changes. See LostChanges.
func (c *Campaign) SetAside() string { return c.store.SetAside() }

// AtRisk reports whether closing would lose something: typing that is only held, or a file with no name left.
func (c *Campaign) AtRisk() bool {
	trouble, troubled := errors.AsType[*FileError](c.Reachable())
	return (troubled && trouble.Orphaned()) ||
		slices.ContainsFunc(c.store.waiting(), func(d Draft) bool { return d.Body != nil })
}

// Retry writes the held drafts. It fails if the file still takes no change.
func (c *Campaign) Retry() error {
	const probe = "probe"
	return c.store.Write(func(w Writer) error {
		return errors.Join(w.PutDraft(Draft{ID: probe}), w.DropDraft(probe))
	})
}
