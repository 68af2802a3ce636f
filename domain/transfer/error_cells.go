package transfer

import (
	"fmt"
	"slices"
	"strings"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// errorValues are what a spreadsheet shows where a formula has failed.
var errorValues = []string{
	"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#FIELD!", "#BLOCKED!",
	"#CONNECT!", "#BUSY!", "#UNKNOWN!", "#GETTING_DATA", "#ERROR!",
	"#NV", "#WERT!", "#BEZUG!", "#ZAHL!", "#VALEUR!", "#NOM?", "#NOMBRE!", "#N/D", "#¡VALOR!", "#¡REF!", "#¡DIV/0!",
}

// isErrorValue reports whether a cell holds a formula's error, and so no value.
func isErrorValue(cell string) bool {
	return (strings.HasPrefix(cell, "#") && slices.Contains(errorValues, cell)) ||
		(len(cell) == len("Err:502") && strings.HasPrefix(cell, "Err:5")) // as LibreOffice has them
}

// ClearErrors empties the cells that hold an error, and tells the GM which they were.
func (t Table) ClearErrors(into *Batch, source string) {
	const worthNaming = 10
	var cells []string
	for _, row := range t.Rows {
		for column := range row.Cells {
			if cell := row.cell(column); isErrorValue(cell) {
				cells, row.Cells[column] = append(cells, fmt.Sprintf("%s%d (%s)", letters(column), row.Number, cell)), ""
			}
		}
	}
	if len(cells) > 0 {
		into.Notices = append(into.Notices, fmt.Sprintf("%s: a cell that shows an error is read as empty: %s.",
			t.Where(source), record.Clip(strings.Join(sheet.FirstOf(cells, worthNaming), ", "), record.MaxLine)))
	}
}
