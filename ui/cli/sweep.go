package cli

import (
	"context"

	"khatam/domain/advice"
	"khatam/domain/play"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

type cellReport struct {
	Inputs    map[record.Path]float64 `json:"inputs"`
	Outcomes  ritual.Odds             `json:"outcomes"`
	Objection string                  `json:"objection,omitempty"`
}

func (o *oddsCommand) sweep(c *console, ranges []advice.Range, values []record.Assignment) error {
	if _, err := advice.Cells(ranges...); err != nil {
		return usageError{err}
	}
	return o.withValues(c, values, func(session *play.Session) error {
		trial, err := session.Trial()
		if err != nil {
			return err
		}
		sweep, err := trial.Sweep(context.Background(), ranges...)
		if err != nil {
			return err
		}
		cells := make([]cellReport, len(sweep.Cells))
		for i, cell := range sweep.Cells {
			cells[i] = cellReport{map[record.Path]float64{}, cell.Odds, cell.Objection}
			for j, r := range ranges {
				cells[i].Inputs[r.Path] = cell.Inputs[j]
			}
		}
		return c.report(cells, func(t *text) {
			t.line("%s", session.Plan.Title)
			t.sweep(sweep)
		})
	})
}

// sweep draws the table, with a bar on each row for the chance of success.
func (t *text) sweep(sweep advice.Sweep) {
	table := sweep.Table()
	if success := sweep.Success; len(success.Outcomes) > 0 {
		table.Head = append(table.Head, success.Label)
		for i, cell := range sweep.Cells {
			table.Rows[i] = append(table.Rows[i], sheet.Words(bar(success.Chance(cell.Odds))))
		}
	}
	t.table("  ", table)
	if footnote := sweep.Footnote(); footnote != "" {
		t.line("%s", footnote)
	}
}
