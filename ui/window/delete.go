package window

import (
	"fmt"

	"khatam/domain/campaign"
	"khatam/domain/editing"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

func (d *desk) confirmDelete(rec record.Record) {
	const named = 15
	head := rec.Head()
	linking, err := d.Campaign.List(campaign.Query{LinkingTo: head.ID})
	if d.Fail(err) {
		return
	}
	body, action := widgets.Column(8, widgets.Body("Nothing links to it.")), "Delete"
	if len(linking) > 0 {
		var linkers sheet.Table
		for _, row := range linking[:min(len(linking), named)] {
			kind, _ := d.Campaign.Catalog.Kind(row.Kind)
			linkers.Row(sheet.Words(row.Name), sheet.Words(kind.Name).In(sheet.Faint))
		}
		if len(linking) > named {
			linkers.Row(sheet.Words(fmt.Sprintf("and %d more", len(linking)-named)).In(sheet.Faint), sheet.Cell{})
		}
		widgets.Fill(body, widgets.Body("These records link to it. They stay, but lose those links, and any line of a list that is about it:"), d.painter.Block(linkers))
		action = "Delete and clear the links"
	}
	body.Objects = append(body.Objects, widgets.Small("The chronicle keeps its name, and Undo brings everything back."))
	widgets.Confirm(d.canvas(), "Delete "+head.Name+"?", body, action, func() { d.changed(editing.Delete(d.Campaign, head.ID, len(linking) > 0)) })
}
