package printing

import (
	"cmp"
	"fmt"
	"sort"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// Chronicle prints the entries from one date to another, both included. Either may be no date.
func Chronicle(c *campaign.Campaign, from, to calendar.Date) Printout {
	return Printout{playersFirst, c, func(builder sheet.Builder) (sheet.Document, error) {
		if to != 0 && to < from {
			return sheet.Document{}, fmt.Errorf("%s comes before %s", to, from)
		}
		rows, err := c.List(campaign.Query{Kinds: []string{chronicle.Kind.Key}, SortBy: "date"})
		if err != nil {
			return sheet.Document{}, err
		}
		span := fmt.Sprintf("from %s to %s", cmp.Or(from.String(), "the beginning"),
			cmp.Or(to.String(), "the latest entry"))
		chapter := sheet.Chapter{
			Title: "The chronicle", Subtitle: record.NameOf(builder, rules.SettingsID) + ", " + span,
		}
		// A long chronicle is searched for the first date, and not read up to it.
		first := sort.Search(len(rows), func(i int) bool {
			entry, found := record.Find[*chronicle.Entry](builder, rows[i].ID)
			return !found || entry.Date >= from
		})
		for _, row := range rows[first:] {
			entry, found := record.Find[*chronicle.Entry](builder, row.ID)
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
