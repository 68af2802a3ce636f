package cli

import (
	"errors"
	"fmt"
	"strings"

	"khatam/domain/campaign"
	"khatam/domain/record"
)

type libraryCommand struct {
	File  string   `arg:"" optional:"" help:"The campaign to copy into."`
	Names []string `arg:"" optional:"" sep:"none" help:"The records to copy."`
	All   bool     `help:"Copy every record."`
	Kind  string   `help:"List only this kind, or with a campaign copy all of it."`
}

func (l *libraryCommand) Run(c *console) error {
	stock, err := l.stock(c)
	switch {
	case err != nil:
		return err
	case l.File == "":
		return c.reportStock(stock, make([]record.ID, len(stock)))
	case len(l.Names) == 0 && !l.All && l.Kind == "":
		return usageError{errors.New("name the records to copy, or add --kind or --all")}
	}
	return c.withCampaign(l.File, func(opened *campaign.Campaign) error {
		ids, err := opened.Take(stock...)
		if err != nil {
			return err
		}
		return c.reportStock(stock, ids)
	})
}

func (l *libraryCommand) stock(c *console) ([]record.Record, error) {
	switch {
	case len(l.Names) > 0 && l.Kind != "":
		return nil, usageError{errors.New("name records or give --kind, but not both")}
	case len(l.Names) > 0:
		return c.Stocked(l.Names...)
	case l.Kind == "":
		return c.Stock(nil)
	}
	kind, err := c.Catalog.Kind(l.Kind)
	if err != nil {
		return nil, err
	}
	stock, err := c.Stock(kind)
	if err == nil && len(stock) == 0 {
		err = fmt.Errorf("the library has no %s", strings.ToLower(kind.Plural))
	}
	return stock, err
}

func (c *console) reportStock(stock []record.Record, ids []record.ID) error {
	rows := make([]campaign.Row, len(stock))
	for i, rec := range stock {
		rows[i] = campaign.Row{ID: ids[i], Kind: rec.Head().Kind.Key, Name: rec.Head().Name, Summary: campaign.Describe(rec)}
	}
	return c.reportRows(rows)
}
