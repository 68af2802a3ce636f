package solomonic

import (
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// recentRows is how much of a ledger a page shows; its total explains the rest.
const recentRows = 10

// signedCell shows a modifier with its sign, and opens on its terms.
func signedCell(total calc.Total) sheet.Cell {
	return sheet.Sum(total).Saying(calc.Signed(total.Value))
}

// ledgerCell shows a figure, with the entries behind it for the GM alone.
func ledgerCell(builder sheet.Builder, total calc.Total) sheet.Cell {
	if builder.Audience == sheet.Players {
		return sheet.Words(calc.Format(total.Value))
	}
	return sheet.Sum(total)
}

// linkingTable names the records of a kind that link to one, each with its summary.
func linkingTable(builder sheet.Builder, id record.ID, kind string) (table sheet.Table) {
	for _, rec := range builder.Linking(id, kind) {
		if builder.Knows(rec.Head().ID) {
			table.Row(builder.Link(rec.Head().ID), sheet.Words(sheet.SummaryOf(rec)).In(sheet.Faint))
		}
	}
	return table
}
