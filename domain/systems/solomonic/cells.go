package solomonic

import (
	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// recentRows is how much of a ledger a page shows; its total explains the rest.
const recentRows = 10

// signedCell shows a modifier with its sign, and opens on its terms.
func signedCell(total reckon.Total) sheet.Cell {
	return sheet.Sum(total).Saying(reckon.Signed(total.Value))
}

// ledgerCell shows a figure, with the entries behind it for the GM alone.
func ledgerCell(desk sheet.Desk, total reckon.Total) sheet.Cell {
	if desk.Audience == sheet.Players {
		return sheet.Words(reckon.Number(total.Value))
	}
	return sheet.Sum(total)
}

// linkingTable names the records of a kind that link to one, each with its summary.
func linkingTable(desk sheet.Desk, id record.ID, kind string) (table sheet.Table) {
	for _, rec := range desk.Linking(id, kind) {
		if desk.Knows(rec.Head().ID) {
			table.Row(desk.Link(rec.Head().ID), sheet.Words(sheet.SummaryOf(rec)).In(sheet.Faint))
		}
	}
	return table
}
