package sheet

import (
	"slices"

	"khatam/domain/record"
)

// anchors says which records a document has a sheet or a line of a key for.
func (d Document) anchors() map[record.ID]bool {
	has := map[record.ID]bool{}
	for page := range d.pages {
		has[page.Record] = true
		for _, section := range page.Sections {
			for _, block := range section.Blocks {
				if table, _ := block.(Table); table.Key {
					for _, row := range table.Rows {
						has[row[0].Link] = true
					}
				}
			}
		}
	}
	return has
}

// leadingTo gives a chart whose points lead only to some records, since a file has nowhere else to go.
func (f Figure) leadingTo(records map[record.ID]bool) Figure {
	keep := func(link *record.ID) {
		if !records[*link] {
			*link = ""
		}
	}
	f.Spots, f.Pins, f.Labels = slices.Clone(f.Spots), slices.Clone(f.Pins), slices.Clone(f.Labels)
	for i := range f.Spots {
		keep(&f.Spots[i].Link)
	}
	for i := range f.Pins {
		keep(&f.Pins[i].Link)
	}
	for i := range f.Labels {
		keep(&f.Labels[i].Link)
	}
	return f
}
