package transfer

import (
	"slices"
	"strings"
	"unicode"

	"khatam/domain/record"
)

// Not every table is a list with headings on top. One may have its headings down the side, or be one character's
// sheet, with labels wherever its owner liked them.

// longestSheet is the most rows that a table laid out down the page has.
const longestSheet = 2000

// headerOf finds the row with the most headings, and the layouts that know them.
func (s *Sheets) headerOf(table Table) (likely []*layout, at, most int) {
	for i, row := range table.Rows[:min(len(table.Rows), HeaderWithin)] {
		if best, count := s.likeliest(row.Cells); count > most {
			likely, at, most = best, i, count
		}
	}
	return likely, at, most
}

// turned gives a table whose headings stand down the side with its columns as rows. It is tidy if it has several
// records, or nothing in its first column but headings.
func (s *Sheets) turned(table Table) (turned Table, tidy, ok bool) {
	rows := slices.DeleteFunc(slices.Clone(table.Rows[:min(len(table.Rows), MaxColumns+1)]), func(row Row) bool {
		return len(row.filled()) < 2
	})
	if len(rows) == 0 || len(table.Rows) > MaxColumns {
		return table, false, false
	}
	turned = Table{Name: table.Name, DecimalComma: table.DecimalComma}
	width := 0
	for _, row := range rows {
		width, turned.rowNumbers = max(width, len(row.Cells)), append(turned.rowNumbers, row.Number)
	}
	for column := range width {
		across := Row{Number: column + 1}
		for _, row := range rows {
			across.Cells = append(across.Cells, row.cell(column))
		}
		if len(across.filled()) > 0 {
			turned.Rows = append(turned.Rows, across)
		}
	}
	likely, count := s.likeliest(turned.Rows[0].Cells)
	if count < 2 {
		return table, false, false
	}
	name := slices.IndexFunc(turned.Rows[0].Cells, func(heading string) bool {
		i, known := likely[0].byName[s.meaning(heading)]
		return known && i == nameLeaf
	})
	several := name >= 0 && len(rows[name].filled()) == len(turned.Rows) && len(turned.Rows) > 2
	return turned, count == len(rows) || (several && 2*count > len(rows)), name >= 0
}

func (r Row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return strings.TrimSpace(cell) == "" })
}

// MayBeSheet reports whether a table looks more like one character's sheet than like a list of records.
func (s *Sheets) MayBeSheet(table Table) bool {
	if len(table.Rows) > longestSheet {
		return false
	}
	_, at, most := s.headerOf(table)
	if most < 2 {
		_, tidy, ok := s.turned(table)
		return !ok || !tidy
	}
	labels := s.labelsIn(slices.Concat(table.Rows[:at], table.Rows[at+1:]))
	return labels > most || s.labelsIn(table.Rows[:at]) >= 2
}

// labelsIn counts the fields of one kind whose names start a cell.
func (s *Sheets) labelsIn(rows []Row) (most int) {
	labels := map[string]bool{}
	for _, row := range rows {
		for _, cell := range row.Cells {
			cell = record.Clip(cell, 40)
			if end := strings.IndexFunc(cell, func(r rune) bool { return r == ':' || unicode.IsDigit(r) }); end >= 0 {
				cell = cell[:end]
			}
			labels[normalize(cell)] = true
		}
	}
	for _, l := range s.layouts {
		count := 0
		for name := range l.byName {
			if labels[name] {
				count++
			}
		}
		most = max(most, count)
	}
	return most
}

// Text writes a table as lines with tabs between their cells. Parts that stand side by side, with an empty column
// between them, come one after the other.
func (t Table) Text() string {
	var text strings.Builder
	for _, band := range t.bands() {
		number := 0
		for _, row := range t.Rows {
			var cells []string
			for column := band[0]; column < min(band[1], len(row.Cells)); column++ {
				if cell := row.cell(column); slices.Contains(row.Repeats, column) {
					cells = append(cells, "")
				} else {
					cells = append(cells, cell)
				}
			}
			text.WriteString(strings.Repeat("\n", row.Number-number-1))
			text.WriteString(strings.TrimRight(strings.Join(cells, "\t"), "\t") + "\n")
			number = row.Number
		}
		text.WriteString("\n")
	}
	return text.String()
}

// bands gives the first column of each part, and the one past its last. A part has labels and values, so a single
// column belongs with the next.
func (t Table) bands() (bands [][2]int) {
	var used []bool
	for _, row := range t.Rows {
		for column := range row.Cells {
			if column == len(used) {
				used = append(used, false)
			}
			used[column] = used[column] || row.cell(column) != ""
		}
	}
	from, columns := 0, 0
	for column, isUsed := range append(used, false) {
		switch {
		case isUsed && columns == 0:
			from, columns = column, 1
		case isUsed:
			columns++
		case columns > 1 || (columns > 0 && column == len(used)):
			bands, columns = append(bands, [2]int{from, column}), 0
		}
	}
	return bands
}
