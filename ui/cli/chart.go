package cli

import (
	"cmp"
	"errors"

	"khatam/domain/campaign"
	"khatam/domain/printing"
	"khatam/domain/saga"
	"khatam/domain/sheet"
)

type chartCommand struct {
	File
	Chart  string `arg:"" help:"timeline, ties, or in Ars Magica vis or warping."`
	Record string `arg:"" optional:"" help:"The record at the centre of the ties, or the only character to show."`
	Printing
	From  string `help:"The first season of the timeline." placeholder:"DATE"`
	Years int    `help:"How many years the timeline shows." default:"3"`
}

func (p *chartCommand) Run(c *console) error {
	if err := p.checkOut(p.Path); err != nil {
		return err
	}
	return c.withCampaign(p.Path, func(opened *campaign.Campaign) (err error) {
		request := saga.Request{Chart: p.Chart, Years: p.Years}
		if p.Record != "" {
			request.Of, err = opened.View().Resolve(p.Record)
		}
		from, errFrom := dateIn(opened, p.From)
		if err := cmp.Or(err, errFrom); err != nil {
			return err
		}
		request.From = from
		err = p.publish(c, opened, printing.Chart(opened, request), sheet.Players)
		if errors.Is(err, saga.ErrNoCentre) {
			return usageError{err}
		}
		return err
	})
}
