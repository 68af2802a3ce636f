package sheet

import (
	"cmp"
	"slices"
	"strings"
)

// Changes compares two pages of one record, and gives a table of what differs in each section.
func Changes(then, now Page) []Section {
	var page Page
	var titles []string
	for _, section := range slices.Concat(now.Sections, then.Sections) {
		if !slices.Contains(titles, section.Title) {
			titles = append(titles, section.Title)
			page.AddWide(section.Title, differing(then.linesOf(section.Title), now.linesOf(section.Title)))
		}
	}
	return page.Sections
}

// line is one thing that a page says.
type line struct {
	what, says string
	// logged marks a line that drops off its page with age, and is not lost by that.
	logged bool
}

func differing(then, now []line) Table {
	table := Table{Head: []string{"", "Then", "Now"}}
	for i := 0; i < len(now); i++ {
		if same := slices.Index(then, now[i]); same >= 0 {
			then, now, i = slices.Delete(then, same, same+1), slices.Delete(now, i, i+1), i-1
		}
	}
	for _, current := range now {
		was := Words("none").In(Faint)
		if i := slices.IndexFunc(then, func(l line) bool { return l.what == current.what && !l.logged }); i >= 0 {
			was, then = Words(then[i].says), slices.Delete(then, i, i+1)
		}
		table.Row(Words(current.what), was, Words(cmp.Or(current.says, "new")))
	}
	for _, gone := range then {
		if !gone.logged {
			table.Row(Words(gone.what), Words(cmp.Or(gone.says, "there")), Words("gone").In(Faint))
		}
	}
	return table
}

func (p Page) linesOf(title string) (lines []line) {
	for _, section := range p.Sections {
		for _, block := range section.Blocks {
			if section.Title == title {
				lines = append(lines, linesIn(block)...)
			}
		}
	}
	return lines
}

func linesIn(block Block) (lines []line) {
	switch block := block.(type) {
	case Facts:
		for _, fact := range block {
			lines = append(lines, line{what: fact.Label, says: fact.Value.Text})
		}
	case Prose:
		if !block.Aside {
			lines = append(lines, line{says: block.Text})
		}
	case Table:
		for _, row := range block.Rows {
			var rest []string
			for i, cell := range row {
				if block.Across {
					lines = append(lines, line{what: block.Head[i], says: cell.Text})
				} else if i > 0 && cell.Action == nil && cell.Text != "" {
					if i > 1 && cell.Total != nil && i < len(block.Head) { // a bare figure would not say what it is
						cell.Text = strings.TrimSpace(strings.ToLower(block.Head[i]) + " " + cell.Text)
					}
					rest = append(rest, cell.Text)
				}
			}
			if !block.Across {
				lines = append(lines, line{row[0].Text, Dotted(rest...), block.Log})
			}
		}
	}
	return lines
}
