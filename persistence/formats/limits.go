package formats

import (
	"fmt"
	"strings"

	"khatam/domain/transfer"
)

func tooLarge(what string, limit int) error {
	return fmt.Errorf("it is over the limit of %d MiB for %s; split it up", limit>>20, what)
}

var errTooManyCells = fmt.Errorf("it is over the limit of %d cells; split it up", transfer.MaxCells)

// tally holds the rows of a file to the limits.
type tally struct{ rows, cells int }

// add puts a row into a table, less the empty cells at its end, unless that leaves nothing.
func (t *tally) add(table *transfer.Table, number int, cells []string) error {
	t.cells += len(cells)
	for len(cells) > 0 && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) > 0 {
		table.Rows, t.rows = append(table.Rows, transfer.Row{Number: number, Cells: cells}), t.rows+1
	}
	switch {
	case len(cells) > transfer.MaxColumns:
		return fmt.Errorf("row %d is over the limit of %d columns", number, transfer.MaxColumns)
	case t.rows > transfer.MaxRows+1: // and the headings
		return fmt.Errorf("it is over the limit of %d rows; split it up", transfer.MaxRows)
	case t.cells > transfer.MaxCells:
		return errTooManyCells
	}
	return nil
}
