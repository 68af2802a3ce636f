package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"khatam/domain/campaign"
	"khatam/domain/play"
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

// withSession sets the ritual up, and prints the warnings that the window would show.
func (r Ritual) withSession(c *console, work func(*play.Session) error) error {
	values, err := r.assignments()
	if err != nil {
		return err
	}
	return r.withValues(c, values, func(session *play.Session) error {
		c.warn("warning", session.Plan.Warnings...)
		return work(session)
	})
}

func (r Ritual) withValues(c *console, values []record.Assignment, work func(*play.Session) error) error {
	begin := func(session *play.Session, err error) error {
		if err == nil {
			err = session.Problems().Err()
		}
		if err == nil {
			err = r.modify(session)
		}
		if err != nil {
			return err
		}
		return work(session)
	}
	if r.Campaign != "" {
		return c.withCampaign(r.Campaign, func(opened *campaign.Campaign) error {
			defer c.noteUnbooked(opened, opened.View().Today())
			return begin(r.startIn(opened, values))
		})
	}
	if r.Again {
		return usageError{errors.New("--again needs --campaign, where the last set-up is kept")}
	}
	procedure, err := c.Catalog.Procedure(r.Procedure)
	if err != nil {
		return err
	}
	return begin(play.Rehearse(procedure, values...))
}

// startIn types the values into a blank set-up, a prepared one or the last.
func (r Ritual) startIn(opened *campaign.Campaign, values []record.Assignment) (*play.Session, error) {
	procedure, unknown := opened.Catalog.Procedure(r.Procedure)
	if unknown != nil {
		prepared, found, err := play.PreparedAs(opened, r.Procedure)
		if !found {
			return nil, cmp.Or(err, fmt.Errorf("no ritual is prepared under that name, and %w", unknown))
		}
		return resume(opened, prepared, values)
	}
	session, err := play.Start(opened, procedure, values...)
	if err != nil || !r.Again {
		return session, err
	}
	last, found, err := session.Last()
	if !found {
		return nil, cmp.Or(err, fmt.Errorf("the campaign has no earlier %s like this to repeat", procedure.Key))
	}
	return resume(opened, last, values)
}

func resume(opened *campaign.Campaign, preset play.Preset, values []record.Assignment) (*play.Session, error) {
	session, err := play.Resume(opened, preset.Draft)
	if err != nil {
		return nil, err
	}
	return session, session.Set(values...)
}

func (r Ritual) modify(session *play.Session) error {
	for _, pair := range r.Modifier {
		start, text, found := strings.Cut(pair, "=")
		amount, err := record.ParseNumber(text, false)
		if !found || err != nil {
			return usageError{fmt.Errorf("--modifier %q is not written as TOTAL=NUMBER", pair)}
		}
		total, err := session.TotalNamed(start)
		if err == nil {
			err = session.Modify(ritual.Modifier{Total: total, Label: "Modifier", Amount: amount})
		}
		if err != nil {
			return err
		}
	}
	return nil
}
