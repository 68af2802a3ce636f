package campaign

import (
	"encoding/json"
	"slices"
)

// Drafts lists the unfinished forms and rituals, the latest first.
func (c *Campaign) Drafts() ([]Draft, error) { return c.DraftsOf(FormDraft, RitualDraft) }

// Draft finds one draft.
func (c *Campaign) Draft(id string) (Draft, bool, error) {
	drafts, err := c.store.Drafts()
	if i := slices.IndexFunc(drafts, func(d Draft) bool { return d.ID == id }); i >= 0 {
		return drafts[i], true, nil
	}
	return Draft{}, false, err
}

// Discard drops an unfinished form or ritual.
func (c *Campaign) Discard(draft string) error {
	return c.store.Keep(func(w Drafter) error { return w.DropDraft(draft) })
}

// Draft is unfinished work: a half-edited form or a ritual in progress. It is outside undo and export.
type Draft struct {
	ID    string
	Sort  DraftSort
	Title string
	Body  json.RawMessage
}

// DraftSort says what a draft is of.
type DraftSort string

// The sorts of draft.
const (
	FormDraft   DraftSort = "form"
	RitualDraft DraftSort = "ritual"
)

// DraftsOf lists the drafts of some sorts, the latest first.
func (c *Campaign) DraftsOf(sorts ...DraftSort) ([]Draft, error) {
	drafts, err := c.store.Drafts()
	return slices.DeleteFunc(drafts, func(d Draft) bool { return !slices.Contains(sorts, d.Sort) }), err
}

// KeepDrafts stores drafts. While the file refuses them it holds them in memory, and gives an error that is Held.
func (c *Campaign) KeepDrafts(work func(Drafter) error) error { return c.store.Keep(work) }
