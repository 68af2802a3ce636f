package campaign

import (
	"cmp"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Diff is what a change does to one record, in words.
type Diff struct {
	Record record.ID `json:"record"`
	Kind   string    `json:"kind"`
	Name   string    `json:"name"`
	// Verb is "added", "changed" or "deleted".
	Verb        string              `json:"verb"`
	Differences []record.Difference `json:"differences,omitempty"`
}

// Diffs says what a changeset did.
func (c *Campaign) Diffs(changeset int64) ([]Diff, error) {
	present := c.View()
	delta, err := present.deltaOf(changeset)
	if err != nil {
		return nil, err
	}
	// What the changeset deleted, or an undo has taken away, is put back in view so that links to it keep their names.
	present.load(delta.IDs)
	view := record.OpenBooks(present, c.NewID)
	for _, id := range delta.IDs {
		if before, after := delta.Sides(id); view.Existing(id) == "" {
			view.Put(cmp.Or(before, after))
		}
	}
	diffs := make([]Diff, len(delta.IDs))
	for i, id := range delta.IDs {
		before, after := delta.Sides(id)
		diffs[i] = diffOf(before, after, view)
	}
	return diffs, nil
}

func diffOf(before, after record.Record, view record.View) Diff {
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
	diff := Diff{Record: head.ID, Kind: head.Kind.Name, Name: head.Name, Verb: verb}
	if before != nil && after != nil {
		diff.Differences = record.Compare(before, after, view)
	}
	return diff
}

func diffsIn(books *record.Books) (diffs []Diff) {
	for _, id := range books.Touched() {
		before, _ := books.View.Get(id)
		after, exists := books.Get(id)
		if exists {
			record.Tidy(after, books)
		} else if before == nil {
			continue
		}
		if diff := diffOf(before, after, books); before == nil || after == nil || len(diff.Differences) > 0 {
			diffs = append(diffs, diff)
		}
	}
	return diffs
}

// DiffTable lays out what a change does, a line for each difference.
func DiffTable(diffs []Diff) sheet.Table {
	var table sheet.Table
	for _, diff := range diffs {
		name := sheet.Cell{Text: diff.Name, Link: diff.Record}
		if len(diff.Differences) == 0 {
			table.Row(name, sheet.Words(diff.Kind+" "+diff.Verb))
		}
		for _, difference := range diff.Differences {
			table.Row(name, sheet.Words(difference.String()))
			name = sheet.Cell{}
		}
	}
	return table
}
