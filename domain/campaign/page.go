package campaign

import (
	"errors"
	"fmt"
	"slices"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// ErrHidden means that players may not know of a record.
var ErrHidden = errors.New("this is hidden from players")

// shortList is how many linked records and chronicle entries a page names.
const shortList = 12

// Page lays out a record for an audience, with what links to it and where the chronicle mentions it.
func (c *Campaign) Page(id record.ID, audience sheet.Audience) (sheet.Page, error) {
	view := c.View()
	rec, err := view.need(id)
	if err != nil {
		return sheet.Page{}, err
	}
	view.lenient = audience == sheet.GM
	builder := sheet.Builder{View: view, Audience: audience}
	if !builder.Knows(id) {
		return sheet.Page{}, ErrHidden
	}
	page := builder.PageOf(rec)
	linking, errLinking := c.store.List(Query{LinkingTo: id, Except: c.Catalog.minor(), Limit: shortList})
	links, errLinks := c.store.Count(Query{LinkingTo: id, Except: c.Catalog.minor()})
	linking = slices.DeleteFunc(linking, func(row Row) bool { return !builder.SeesLink(row.ID, id) })
	page.Add("Linked from", c.rowTable(builder, linking, links))
	citing, errCiting := c.store.Citing(id, 2*shortList)
	citing = slices.DeleteFunc(citing, func(row Row) bool {
		other, found := view.Get(row.ID)
		return !found || (!other.Head().Cites(builder.Read(other).Prose("notes").Text+builder.Read(other).Prose("gm-notes").Text, id, view))
	})
	page.Add("In the notes of", c.rowTable(builder, citing, 0))
	entries, mentions, errMentions := c.store.Mentioning(id, shortList)
	page.Add("In the chronicle", c.rowTable(builder, entries, mentions))
	return page, errors.Join(view.Err(), errLinking, errLinks, errCiting, errMentions)
}

// rowTable names the first rows of so many. Players get no count, which would give away hidden ones.
func (c *Campaign) rowTable(builder sheet.Builder, rows []Row, all int) (table sheet.Table) {
	for _, row := range rows {
		if !builder.Knows(row.ID) {
			continue
		}
		about := row.Summary
		if kind, err := c.Catalog.Kind(row.Kind); err == nil && kind != EntryKind {
			about = kind.Name
		}
		table.Row(sheet.Cell{Text: row.Name, Link: row.ID}, sheet.Words(about).In(sheet.Faint))
	}
	if all > len(rows) && builder.Audience == sheet.GM {
		table.Row(sheet.Words(fmt.Sprintf("and %d more", all-len(rows))).In(sheet.Faint), sheet.Cell{})
	}
	return table
}
