package printing

import (
	"slices"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/saga"
	"khatam/domain/secrets"
	"khatam/domain/sheet"
)

// Chart prints a picture of the saga, and under it the lines that its points lead to.
func Chart(c *campaign.Campaign, request saga.Request) Printout {
	layOut := func(view *secrets.View, _ sheet.Builder) (sheet.Document, error) {
		page, err := saga.Draw(c.Catalog, view, request)
		page.AddWide("The records in the picture", keyTo(page, view))
		return singlePage(page), err
	}
	return Printout{Copies: playersFirst, campaign: c, layOut: layOut}
}

// keyTo has a row for each record that a page's figures lead to.
func keyTo(page sheet.Page, view *secrets.View) sheet.Table {
	var ids []record.ID
	about, listed := map[record.ID][]string{}, map[record.ID]bool{"": true}
	add := func(id record.ID) {
		if !listed[id] {
			ids, listed[id] = append(ids, id), true
		}
	}
	for figure := range page.Figures {
		for _, label := range figure.Labels {
			add(label.Link)
		}
		for _, spot := range figure.Spots {
			add(spot.Link)
			about[spot.Link] = record.Ticked(about[spot.Link], spot.About, true)
		}
	}
	key := sheet.Table{Key: true}
	for _, rec := range view.Among(ids) {
		head := rec.Head()
		said := slices.DeleteFunc(about[head.ID], func(text string) bool { return text == head.Name })
		if len(said) != 1 {
			said = []string{sheet.SummaryOf(rec)}
		}
		key.Row(sheet.Cell{Text: head.Name, Link: head.ID}, sheet.Words(head.Kind.Name).In(sheet.Faint),
			sheet.Words(said[0]))
	}
	return key
}
