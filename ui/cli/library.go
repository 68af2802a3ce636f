package cli

import (
	"errors"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

type libraryCommand struct {
	File  string   `arg:"" optional:"" help:"The campaign to copy into."`
	Names []string `arg:"" optional:"" sep:"none" help:"The records to copy."`
	All   bool     `help:"Copy every record."`
}

func (l *libraryCommand) Run(c *console) error {
	stock, err := c.Stock(nil)
	if len(l.Names) > 0 {
		stock, err = c.Stocked(l.Names...)
	}
	switch {
	case err != nil:
		return err
	case l.File == "":
		return c.reportStock(stock, make([]record.ID, len(stock)))
	case len(l.Names) == 0 && !l.All:
		return usageError{errors.New("name the records to copy, or add --all")}
	}
	return c.within(l.File, func(opened *campaign.Campaign) error {
		ids, err := opened.Take(stock...)
		if err != nil {
			return err
		}
		return c.reportStock(stock, ids)
	})
}

func (c *console) reportStock(stock []record.Record, ids []record.ID) error {
	rows := make([]campaign.Row, len(stock))
	for i, rec := range stock {
		rows[i] = campaign.Row{ID: ids[i], Kind: rec.Head().Kind.Key, Name: rec.Head().Name, Summary: sheet.SummaryOf(rec)}
	}
	return c.reportRows(rows)
}
