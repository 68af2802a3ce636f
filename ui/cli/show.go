package cli

import (
	"errors"

	"khatam/domain/campaign"
	"khatam/domain/pages"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

type showCommand struct {
	Record
	Player  bool   `help:"Show the page as players may see it."`
	Explain bool   `help:"List the terms of every total."`
	Since   string `help:"Show what has changed since a date, as players may see it." placeholder:"DATE"`
	Reader
}

func (s *showCommand) Run(c *console) error {
	audience := sheet.GM
	if s.Player || s.Since != "" || s.For != "" {
		if c.json {
			return usageError{
				errors.New("--json gives the GM's whole record, so it cannot go with --player, --for or --since"),
			}
		}
		audience = sheet.Players
	}
	return c.withRecord(s.Record, func(opened *campaign.Campaign, id record.ID) error {
		if c.json {
			return c.reportRecord(opened, id, "")
		}
		page, err := s.page(opened, id, audience)
		if err != nil {
			return err
		}
		return c.report(page, func(t *text) {
			t.explain = s.Explain
			t.page(page)
		})
	})
}

func (s *showCommand) page(opened *campaign.Campaign, id record.ID, audience sheet.Audience) (sheet.Page, error) {
	audience, err := s.audience(opened, audience)
	if err != nil {
		return sheet.Page{}, err
	} else if s.Since == "" {
		return pages.Of(opened, id, audience)
	}
	date, err := dateIn(opened, s.Since)
	if err != nil {
		return sheet.Page{}, err
	}
	return pages.Since(opened, id, date, audience)
}
