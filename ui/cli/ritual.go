package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

// Ritual is what the commands on a procedure have in common.
type Ritual struct {
	Procedure string `arg:"" help:"Such as demons.summon, or with --campaign the name of a prepared ritual."`
	Values
	Campaign string   `help:"Lets keys name this campaign's records." placeholder:"FILE"`
	Again    bool     `help:"Start from the last set-up that was booked in the campaign."`
	Modifier []string `help:"Add to the total whose label starts so." placeholder:"TOTAL=N" sep:"none"`
	Explain  bool     `help:"List the terms of every total."`
}

// sit sets the ritual up, and prints the warnings that the window would show.
func (r Ritual) sit(c *console, work func(*campaign.Sitting) error) error {
	values, err := r.assignments()
	if err != nil {
		return err
	}
	return r.sitWith(c, values, func(sitting *campaign.Sitting) error {
		c.warn("warning", sitting.Plan.Warnings...)
		return work(sitting)
	})
}

func (r Ritual) sitWith(c *console, values []record.Assignment, work func(*campaign.Sitting) error) error {
	begin := func(sitting *campaign.Sitting, err error) error {
		if err == nil {
			err = sitting.Problems().Err()
		}
		if err == nil {
			err = r.modify(sitting)
		}
		if err != nil {
			return err
		}
		return work(sitting)
	}
	if r.Campaign != "" {
		return c.withCampaign(r.Campaign, func(opened *campaign.Campaign) error {
			defer c.noteUnbooked(opened, opened.View().Today())
			return begin(r.sitIn(opened, values))
		})
	}
	if r.Again {
		return usageError{errors.New("--again needs --campaign, where the last set-up is kept")}
	}
	procedure, err := c.Catalog.Procedure(r.Procedure)
	if err != nil {
		return err
	}
	return begin(campaign.Rehearse(procedure, values...))
}

// sitIn types the values into a blank set-up, a prepared one or the last.
func (r Ritual) sitIn(opened *campaign.Campaign, values []record.Assignment) (*campaign.Sitting, error) {
	procedure, unknown := opened.Catalog.Procedure(r.Procedure)
	if unknown != nil {
		prepared, found, err := opened.PreparedAs(r.Procedure)
		if !found {
			return nil, cmp.Or(err, fmt.Errorf("no ritual is prepared under that name, and %w", unknown))
		}
		return resume(opened, prepared, values)
	}
	sitting, err := opened.Sit(procedure, values...)
	if err != nil || !r.Again {
		return sitting, err
	}
	last, found, err := sitting.Last()
	if !found {
		return nil, cmp.Or(err, fmt.Errorf("the campaign has no earlier %s like this to repeat", procedure.Key))
	}
	return resume(opened, last, values)
}

func resume(opened *campaign.Campaign, preset campaign.Preset, values []record.Assignment) (*campaign.Sitting, error) {
	sitting, err := opened.ResumeRitual(preset.Draft)
	if err != nil {
		return nil, err
	}
	return sitting, sitting.Set(values...)
}

func (r Ritual) modify(sitting *campaign.Sitting) error {
	for _, pair := range r.Modifier {
		start, text, found := strings.Cut(pair, "=")
		amount, err := record.ParseNumber(text, false)
		if !found || err != nil {
			return usageError{fmt.Errorf("--modifier %q is not written as TOTAL=NUMBER", pair)}
		}
		total, err := sitting.TotalNamed(start)
		if err == nil {
			err = sitting.Modify(ritual.Modifier{Total: total, Label: "Modifier", Amount: amount})
		}
		if err != nil {
			return err
		}
	}
	return nil
}
