package arsmagica

import (
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// RecentRows is how much of a ledger a page shows; its total explains the rest.
const RecentRows = 10

// SignedCell shows a modifier with its sign, and opens on its terms.
func SignedCell(total calc.Total) sheet.Cell {
	return sheet.Sum(total).Saying(calc.Signed(total.Value))
}

// LedgerCell shows a figure, with the entries behind it for the GM alone.
func LedgerCell(builder sheet.Builder, total calc.Total) sheet.Cell {
	if builder.Audience == sheet.Players {
		return sheet.Words(calc.Format(total.Value))
	}
	return sheet.Sum(total)
}

// LinkingTable names the records of a kind that link to one, each with its summary.
func LinkingTable(builder sheet.Builder, id record.ID, kind string) (table sheet.Table) {
	for _, rec := range builder.Linking(id, kind) {
		if builder.Knows(rec.Head().ID) {
			table.Row(builder.Link(rec.Head().ID), sheet.Words(sheet.SummaryOf(rec)).In(sheet.Faint))
		}
	}
	return table
}
