// Package pages reads a record for showing: as a page, as what has changed since a date, or flat for scripts.
package pages

import (
	"errors"
	"fmt"
	"slices"

	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// shortList is how many linked records and chronicle entries a page names.
const shortList = 12

// Of lays out a record for an audience, with what links to it and where the chronicle mentions it.
func Of(c *campaign.Campaign, id record.ID, audience sheet.Audience) (sheet.Page, error) {
	view := c.View()
	rec, err := view.Require(id)
	if err != nil {
		return sheet.Page{}, err
	}
	view.Lenient = audience == sheet.GM
	builder := sheet.Builder{View: view, Audience: audience}
	if !builder.Knows(id) {
		return sheet.Page{}, campaign.ErrHidden
	}
	page := builder.PageOf(rec)
	linking, errLinking := c.List(campaign.Query{LinkingTo: id, Except: c.Catalog.MinorKinds(), Limit: shortList})
	links, errLinks := c.Count(campaign.Query{LinkingTo: id, Except: c.Catalog.MinorKinds()})
	linking = slices.DeleteFunc(linking, func(row campaign.Row) bool { return !builder.SeesLink(row.ID, id) })
	page.Add("Linked from", rowTable(c, builder, linking, links))
	citing, errCiting := c.Reader().Citing(id, 2*shortList)
	citing = slices.DeleteFunc(citing, func(row campaign.Row) bool {
		other, found := view.Get(row.ID)
		return !found ||
			(!other.Head().Cites(builder.Read(other).Prose("notes").Text+
				builder.Read(other).Prose("gm-notes").Text, id, view))
	})
	page.Add("In the notes of", rowTable(c, builder, citing, 0))
	entries, mentions, errMentions := c.Reader().Mentioning(id, shortList)
	page.Add("In the chronicle", rowTable(c, builder, entries, mentions))
	return page, errors.Join(view.Err(), errLinking, errLinks, errCiting, errMentions)
}

// rowTable names the first rows of so many. Players get no count, which would give away hidden ones.
func rowTable(c *campaign.Campaign, builder sheet.Builder, rows []campaign.Row, all int) (table sheet.Table) {
	for _, row := range rows {
		if !builder.Knows(row.ID) {
			continue
		}
		about := row.Summary
		if kind, err := c.Catalog.Kind(row.Kind); err == nil && kind != chronicle.Kind {
			about = kind.Name
		}
		table.Row(sheet.Cell{Text: row.Name, Link: row.ID}, sheet.Words(about).In(sheet.Faint))
	}
	if all > len(rows) && builder.Audience == sheet.GM {
		table.Row(sheet.Words(fmt.Sprintf("and %d more", all-len(rows))).In(sheet.Faint), sheet.Cell{})
	}
	return table
}
