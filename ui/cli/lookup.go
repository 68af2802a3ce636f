package cli

import (
	"strings"

	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

type lookupCommand struct {
	Words []string `arg:"" help:"Part of a name, or of what it does."`
	Limit int      `default:"10" help:"The most entries to list."`
}

func (l *lookupCommand) Run(c *console) error {
	found := rules.Lookup(c.Catalog.Systems, strings.Join(l.Words, " "))
	found = found[:min(len(found), max(0, l.Limit))]
	return c.report(append([]record.Suggestion{}, found...), func(t *text) {
		var page sheet.Page
		for _, entry := range found {
			page.AddWide(entry.Text, sheet.Prose{Text: entry.About})
		}
		t.page(page)
	})
}
