package campaign

import (
	"encoding/json"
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
	desk := sheet.Desk{View: view, Audience: audience}
	if !known(desk, rec) {
		return sheet.Page{}, ErrHidden
	}
	page := desk.PageOf(rec)
	linked, errLinked := c.rowTable(desk, Query{LinkingTo: id})
	page.Add("Linked from", linked)
	mentioned, errMentioned := c.rowTable(desk, Query{Mentioning: id, SortBy: "date", Descending: true})
	page.Add("In the chronicle", mentioned)
	return page, errors.Join(view.Err(), errLinked, errMentioned)
}

// known reports whether the audience may know of a record. An entry that mentions a hidden record is
// hidden with it, because its title and transcript hold the name.
func known(desk sheet.Desk, rec record.Record) bool {
	entry, isEntry := rec.(*Entry)
	return desk.Knows(rec.Head().ID) &&
		(!isEntry || !slices.ContainsFunc(entry.Mentions, func(m Mention) bool { return !desk.Knows(m.Record) }))
}

func (c *Campaign) rowTable(desk sheet.Desk, query Query) (sheet.Table, error) {
	query.Limit = shortList + 1
	rows, err := c.store.List(query)
	var table sheet.Table
	for i, row := range rows {
		if desk.Audience == sheet.Players {
			if rec, found := desk.Get(row.ID); !found || !known(desk, rec) || i == shortList {
				continue
			}
		}
		if i == shortList {
			count, err := c.store.Count(query)
			table.Row(sheet.Words(fmt.Sprintf("and %d more", count-shortList)).In(sheet.Faint), sheet.Cell{})
			return table, err
		}
		about := row.Summary
		if kind, err := c.Catalog.Kind(row.Kind); err == nil && kind != EntryKind {
			about = kind.Name
		}
		table.Row(sheet.Cell{Text: row.Name, Link: row.ID}, sheet.Words(about).In(sheet.Faint))
	}
	return table, err
}

// Flat writes a record for scripts: its id, its kind, its fields and the figures derived from them. A
// derived figure takes the place of a field with the same key, which is how a default is filled in.
func (c *Campaign) Flat(id record.ID) (json.RawMessage, error) {
	view := c.View()
	rec, err := view.need(id)
	if err != nil {
		return nil, err
	}
	fields := append([]record.Field{record.Kept("id", "", &id), record.Kept("kind", "", &rec.Head().Kind.Key)}, record.FieldsOf(rec)...)
	if deriver, ok := rec.(Deriver); ok {
		for _, derived := range deriver.Derived(view) {
			if i := slices.IndexFunc(fields, func(f record.Field) bool { return f.Key == derived.Key }); i >= 0 {
				fields[i] = derived
			} else {
				fields = append(fields, derived)
			}
		}
	}
	flat, err := record.EncodeFields(fields)
	return flat, errors.Join(err, view.Err())
}
