// Package pages reads a record for showing: as a page, as what has changed since a date, or flat for scripts.
package pages

import (
	"errors"
	"fmt"
	"slices"

	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/domain/secrets"
	"khatam/domain/sheet"
)

// shortList is how many linked records and chronicle entries a page names.
const shortList = 12

// Of lays out a record for an audience, with what links to it and where the chronicle mentions it.
func Of(c *campaign.Campaign, id record.ID, audience sheet.Audience) (sheet.Page, error) {
	return Through(c, secrets.ForPage(c, audience), id)
}

// Through is Of on a view that is open already.
func Through(c *campaign.Campaign, view *secrets.View, id record.ID) (sheet.Page, error) {
	rec, err := view.Require(id)
	if err != nil {
		return sheet.Page{}, err
	}
	page := view.Builder().PageOf(rec)
	view.Builder().AddRelations(&page)
	linked := campaign.Query{LinkingTo: id, Except: c.Catalog.MinorKinds(), Limit: shortList}
	if gathering, ok := rec.(sheet.Gathering); ok {
		linked.Except = append(linked.Except, gathering.Gathers()...)
	}
	var links, mentions int
	entries := view.First(shortList, func(limit int) (rows []campaign.Row, err error) {
		rows, mentions, err = c.Reader().Mentioning(id, limit)
		return rows, err
	}, func(record.Record) bool { return true })
	citing := view.First(2*shortList, func(limit int) ([]campaign.Row, error) {
		return c.Reader().Citing(id, limit)
	}, func(other record.Record) bool { return record.LinksTo(other, id) })
	if view.ForPlayers() {
		mentions = 0 // since the file counts the hidden ones too
	} else {
		links, err = c.Count(linked)
		for _, name := range view.NamesWithheldIn(id) {
			page.Notices = append(page.Notices, sheet.Notice{
				Text: fmt.Sprintf("Players read “unknown” here in place of “%s”, which is a hidden name.", name),
				Tone: sheet.Caution, Secret: sheet.Secret{Record: id}, Withheld: name,
			})
		}
	}
	page.Add("Linked from", rowTable(c, view.List(linked), links))
	page.Add("In the notes of", rowTable(c, slices.DeleteFunc(citing, func(row campaign.Row) bool {
		other, found := view.Get(row.ID)
		return !found || !other.Head().Cites(other.Head().Notes+other.Head().GMNotes, id, view)
	}), 0))
	page.Add("In the chronicle", rowTable(c, entries, mentions))
	return page, errors.Join(view.Err(), err)
}

// rowTable names the first rows of so many.
func rowTable(c *campaign.Campaign, rows []campaign.Row, all int) (table sheet.Table) {
	for _, row := range rows {
		about := row.Summary
		if kind, err := c.Catalog.Kind(row.Kind); err == nil && kind != chronicle.Kind {
			about = kind.Name
		}
		table.Row(sheet.Cell{Text: row.Name, Link: row.ID}, sheet.Words(about).In(sheet.Faint))
	}
	if all > len(rows) {
		table.Row(sheet.Words(fmt.Sprintf("and %d more", all-len(rows))).In(sheet.Faint), sheet.Cell{})
	}
	return table
}
