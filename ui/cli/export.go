package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"khatam/domain/campaign"
	"khatam/domain/transfer"
)

type exportCommand struct {
	File
	Records   []string `arg:"" optional:"" sep:"none" help:"Only these records. JSON also takes what they link to."`
	Out       string   `short:"o" required:"" help:"Where to write: NAME.json, .xlsx, .csv, .tsv, or .txt for stat blocks." placeholder:"OUT"`
	Kind      []string `help:"Only this kind." xor:"what"`
	Seasons   bool     `help:"Write the grid of characters by past seasons." xor:"what"`
	NoSecrets bool     `help:"Leave out what players may not see." aliases:"player"`
}

func (e *exportCommand) Run(c *console) error {
	format, err := transfer.FormatOf(e.Out)
	if err != nil {
		return usageError{err}
	}
	parcel := campaign.Parcel{Format: format, Seasons: e.Seasons, NoSecrets: e.NoSecrets}
	for _, key := range e.Kind {
		kind, err := c.Catalog.Kind(key)
		if parcel.Kinds = append(parcel.Kinds, kind); err != nil {
			return err
		}
	}
	if e.Seasons && len(e.Records) > 0 {
		return usageError{errors.New("--seasons writes every character's, and takes no records")}
	}
	return c.within(e.File.File, func(opened *campaign.Campaign) error {
		if sameFile(e.File.File, e.Out) {
			return fmt.Errorf("%s is the campaign itself", e.Out)
		}
		for _, name := range e.Records {
			id, err := opened.View().Resolve(name)
			if parcel.Records = append(parcel.Records, id); err != nil {
				return err
			}
		}
		packed, err := opened.Pack(transfer.Errand{Context: context.Background()}, parcel)
		if errors.Is(err, campaign.ErrOneKind) {
			return usageError{fmt.Errorf("%w (--kind KIND chooses)", err)}
		} else if err != nil {
			return err
		}
		if err := c.Shelf.Publish(e.Out, bytes.NewReader(packed.Content)); err != nil {
			return err
		}
		return report(c, struct {
			File    string `json:"file"`
			Records int    `json:"records"`
			Warning string `json:"warning,omitempty"`
		}{e.Out, packed.Records, packed.Warning}, func(t *text) { t.line("Wrote %s: %s", e.Out, packed.Says(parcel)) })
	})
}
