package cli

import (
	"errors"
	"fmt"
	"strings"

	"khatam/domain/campaign"
	"khatam/domain/library"
	"khatam/domain/record"
)

type libraryCommand struct {
	File  string   `arg:"" optional:"" help:"The campaign to copy into."`
	Names []string `arg:"" optional:"" sep:"none" help:"The records to copy."`
	All   bool     `help:"Copy every record."`
	Kind  string   `help:"List only this kind, or with a campaign copy all of it."`
}

func (l *libraryCommand) Run(c *console) error {
	starters, err := l.starters(c)
	switch {
	case err != nil:
		return err
	case l.File == "":
		return c.reportStarters(starters, make([]record.ID, len(starters)))
	case len(l.Names) == 0 && !l.All && l.Kind == "":
		return usageError{errors.New("name the records to copy, or add --kind or --all")}
	}
	return c.withCampaign(l.File, func(opened *campaign.Campaign) error {
		ids, err := library.Take(opened, starters...)
		if err != nil {
			return err
		}
		return c.reportStarters(starters, ids)
	})
}

func (l *libraryCommand) starters(c *console) ([]record.Record, error) {
	switch {
	case len(l.Names) > 0 && l.Kind != "":
		return nil, usageError{errors.New("name records or give --kind, but not both")}
	case len(l.Names) > 0:
		return library.Named(c.World, l.Names...)
	case l.Kind == "":
		return library.Starters(c.World, nil)
	}
	kind, err := c.Catalog.Kind(l.Kind)
	if err != nil {
		return nil, err
	}
	starters, err := library.Starters(c.World, kind)
	if err == nil && len(starters) == 0 {
		err = fmt.Errorf("the library has no %s", strings.ToLower(kind.Plural))
	}
	return starters, err
}

func (c *console) reportStarters(starters []record.Record, ids []record.ID) error {
	rows := make([]campaign.Row, len(starters))
	for i, rec := range starters {
		rows[i] = campaign.Row{
			ID: ids[i], Kind: rec.Head().Kind.Key, Name: rec.Head().Name, Summary: library.Describe(rec),
		}
	}
	return c.reportRows(rows)
}
