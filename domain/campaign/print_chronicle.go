package campaign

import (
	"cmp"
	"fmt"
	"sort"
	"strings"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Chronicle prints the entries from one date to another, both included. Either may be no date.
func (c *Campaign) Chronicle(from, to calendar.Date) Printout {
	return Printout{playersFirst, c, func(builder sheet.Builder) (sheet.Document, error) {
		if to != 0 && to < from {
			return sheet.Document{}, fmt.Errorf("%s comes before %s", to, from)
		}
		rows, err := c.store.List(Query{Kinds: []string{EntryKind.Key}, SortBy: "date"})
		if err != nil {
			return sheet.Document{}, err
		}
		span := fmt.Sprintf("from %s to %s", cmp.Or(from.String(), "the beginning"), cmp.Or(to.String(), "the latest entry"))
		chapter := sheet.Chapter{Title: "The chronicle", Subtitle: record.NameOf(builder, SettingsID) + ", " + span}
		// A long chronicle is searched for the first date, and not read up to it.
		first := sort.Search(len(rows), func(i int) bool {
			entry, found := record.Find[*Entry](builder, rows[i].ID)
			return !found || entry.Date >= from
		})
		for _, row := range rows[first:] {
			entry, found := record.Find[*Entry](builder, row.ID)
			if found && to != 0 && entry.Date > to {
				break
			}
			if found && entry.Date >= from && builder.Knows(entry.ID) {
				chapter.Entries = append(chapter.Entries, builder.PrintOf(entry))
			}
		}
		if len(chapter.Entries) == 0 {
			return sheet.Document{}, fmt.Errorf("the chronicle has no entry to print %s", span)
		}
		return sheet.Document{Title: chapter.Title, Chapters: []sheet.Chapter{chapter}}, nil
	}}
}

// Print names on one line who took part, so that many entries fit a page.
func (e *Entry) Print(builder sheet.Builder, page *sheet.Page) {
	var names []string
	for _, mention := range e.Mentions {
		names = append(names, cmp.Or(builder.Link(mention.Record).Text, mention.Name))
	}
	page.Take("Taking part")
	if transcript := page.Take("Transcript"); transcript != nil {
		// What follows the steps on screen is the way to reveal them.
		page.Sections = append([]sheet.Section{{Title: "Transcript", Wide: true, Blocks: transcript[:1]}}, page.Sections...)
	}
	if page.Subtitle = e.Summary(); names != nil {
		page.Subtitle = sheet.Dotted(page.Subtitle, strings.Join(names, ", "))
	}
}
