package sheet

import "slices"

// Pencil is the tone of a place on paper that is left to be written in.
const Pencil Tone = "pencil"

// ToFill is a cell to write in.
var ToFill = Cell{Tone: Pencil}

// Scores is a row of boxes, each with a figure in large type. Only paper draws it.
type Scores []Fact

// Tracks is rows of boxes to mark in pencil. Only paper draws it.
type Tracks []Track

// Track is one thing that is counted in boxes.
type Track struct {
	Label string
	// Boxes is how many there are. The first Marked of them are marked already.
	Boxes, Marked int
	Note          string
}

func (s Scores) empty() bool { return len(s) == 0 }
func (t Tracks) empty() bool { return len(t) == 0 }

// Ruled is a table of rows to write in. With no headings it is plain lines.
func Ruled(rows int, head ...string) Table { return Table{Head: head}.WithRoom(rows) }

// WithRoom adds rows to write in.
func (t Table) WithRoom(rows int) Table {
	columns := max(1, t.Columns())
	t.Rows = slices.Clip(t.Rows)
	for range rows {
		t.Row(slices.Repeat([]Cell{ToFill}, columns)...)
	}
	return t
}

// Columns counts the cells of the longest row, or of the heading.
func (t Table) Columns() int {
	columns := len(t.Head)
	for _, row := range t.Rows {
		columns = max(columns, len(row))
	}
	return columns
}
