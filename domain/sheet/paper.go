package sheet

import (
	"slices"
	"strings"
)

// ForPaper rewrites what only a screen can show: buttons go, transcripts become tables, and secrets are
// marked in words. Every table is left with rows of one length.
func (d *Document) ForPaper() {
	anchors := d.anchors()
	for page := range d.pages {
		sections := page.Sections
		page.Actions, page.Sections = nil, nil
		for _, section := range sections {
			var blocks []Block
			for _, block := range section.Blocks {
				if figure, _ := block.(Figure); figure.Wide {
					block = figure.leadingTo(anchors)
				}
				blocks = append(blocks, onPaper(block)...)
			}
			page.add(Section{Title: section.Title, Wide: section.Wide, Folded: section.Folded}, blocks)
		}
	}
}

func onPaper(block Block) []Block {
	switch block := block.(type) {
	case Facts:
		return []Block{block.marked()}
	case Table:
		return []Block{block.Secret.remark(), block.withoutButtons()}
	case Prose:
		if block.Text = strings.TrimSpace(block.Text); block.Text == "" {
			return nil
		}
		return []Block{block.Secret.remark(), block}
	case Steps:
		return []Block{block.table()}
	}
	return []Block{block}
}

func (s Secret) kept() bool { return s.Key != "" && !s.Revealed }

func (s Secret) remark() Prose {
	if !s.kept() {
		return Prose{}
	}
	return Prose{Text: Joined(" Known to: ", "Secret: not in the player copy.", s.KnownTo), Aside: true}
}

// A button has no tone. A cell with an action and a tone says something of its own, such as "ready".
func (c Cell) isButton() bool { return c.Action != nil && c.Tone == Plain }

func (f Facts) marked() (marked Facts) {
	for _, fact := range f {
		if fact.Secret.kept() {
			fact.Label += " (secret)"
		}
		if !fact.Value.isButton() {
			marked = append(marked, fact)
		}
	}
	return marked
}

func (t Table) withoutButtons() Table {
	kept := Table{Spare: t.Spare, Key: t.Key}
	kept.Rows = make([][]Cell, len(t.Rows))
	for column := range t.Columns() {
		cellIn := func(row []Cell) Cell {
			if column >= len(row) || row[column].isButton() {
				return Cell{}
			}
			return row[column]
		}
		if !slices.ContainsFunc(t.Rows, func(row []Cell) bool {
			return cellIn(row).Text != "" || cellIn(row).Tone == Pencil
		}) {
			continue
		}
		if column < len(t.Head) {
			kept.Head = append(kept.Head, t.Head[column])
		} else if t.Head != nil {
			kept.Head = append(kept.Head, "")
		}
		for i, row := range t.Rows {
			kept.Rows[i] = append(kept.Rows[i], cellIn(row))
		}
	}
	if kept.Columns() == 0 {
		return Table{}
	}
	return kept
}

func (s Steps) table() Table {
	table := Table{Head: []string{"Step", "Dice", "What happened"}}
	for _, step := range s {
		title := Words(step.Title)
		if step.Heading {
			title.Tone = Accent
		} else if step.Secret {
			title.Text += " (secret)"
		}
		table.Row(title, Words(step.Thrown()), Words(Joined(" ", step.Needs, step.result(), step.Text, step.Ruling)))
	}
	return table.withoutButtons()
}
