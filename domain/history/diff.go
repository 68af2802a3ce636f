package history

import (
	"cmp"

	"khatam/domain/campaign"
	"khatam/domain/record"
)

// Diffs says what a changeset did.
func Diffs(c *campaign.Campaign, changeset int64) ([]record.Diff, error) {
	present := c.View()
	delta, err := present.DeltaOf(changeset)
	if err != nil {
		return nil, err
	}
	// What the changeset deleted, or an undo has taken away, is put back in view so that links to it keep their names.
	present.Preload(delta.IDs)
	view := record.OpenBooks(present, c.NewID)
	for _, id := range delta.IDs {
		if before, after := delta.Sides(id); view.Existing(id) == "" {
			view.Put(cmp.Or(before, after))
		}
	}
	diffs := make([]record.Diff, len(delta.IDs))
	for i, id := range delta.IDs {
		before, after := delta.Sides(id)
		diffs[i] = record.DiffOf(before, after, view)
	}
	return diffs, nil
}
