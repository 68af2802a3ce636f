package cli

import (
	"context"
	"fmt"
	"strings"

	"khatam/domain/campaign"
	"khatam/domain/dice"
	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Ritual is what odds and run have in common.
type Ritual struct {
	Procedure string `arg:"" help:"Such as demons.summon."`
	Values
	Campaign string   `help:"Lets keys name this campaign's records." placeholder:"FILE"`
	Modifier []string `help:"Add to the total whose label starts so." placeholder:"TOTAL=N" sep:"none"`
	Explain  bool     `help:"List the terms of every total."`
}

// sit sets the ritual up, and prints the warnings that the window would show.
func (r Ritual) sit(c *console, work func(*campaign.Sitting) error) error {
	procedure, err := c.Catalog.Procedure(r.Procedure)
	if err != nil {
		return err
	}
	values, err := r.assignments()
	if err != nil {
		return err
	}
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
		c.warn("warning", sitting.Plan.Warnings)
		return work(sitting)
	}
	if r.Campaign == "" {
		return begin(campaign.Rehearse(procedure, values...))
	}
	return c.within(r.Campaign, func(opened *campaign.Campaign) error {
		defer c.noteUnbooked(opened, opened.View().Today())
		return begin(opened.Sit(procedure, values...))
	})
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

func (c *console) warn(sort string, lines []string) {
	for _, line := range lines {
		_, _ = fmt.Fprintf(c.err, "%s: %s\n", sort, printable(line))
	}
}

type oddsCommand struct{ Ritual }

func (o *oddsCommand) Run(c *console) error {
	return o.sit(c, func(sitting *campaign.Sitting) error {
		c.warn("against the rules", sitting.Plan.Objections)
		odds, err := sitting.Forecast().Whole(context.Background())
		if err != nil {
			return err
		}
		return report(c, struct {
			Outcomes ritual.Odds `json:"outcomes"`
		}{odds}, func(t *text) {
			t.line("%s", sitting.Plan.Title)
			var rows [][]string
			for _, ending := range sitting.Procedure.Endings {
				if p, possible := odds[ending.Outcome]; possible {
					rows = append(rows, []string{ending.Label, reckon.Percent(p), strings.Repeat("█", int(30*p+0.5))})
				}
			}
			t.columns("  ", rows)
			t.explain = o.Explain
			for _, total := range sitting.Progress.Totals() {
				t.total("", reckon.Number(total.Value), total)
			}
		})
	})
}

// Hand is the flags that choose the dice.
type Hand struct {
	Dice *string `help:"The faces thrown at the table, in order." placeholder:"6,1,5" xor:"dice"`
	Seed *uint64 `help:"Throw the same dice every time." placeholder:"N" xor:"dice"`
}

type runCommand struct {
	Ritual
	Hand
	Overrule bool `help:"Go on although a rule forbids it."`
}

type runReport struct {
	Outcome ritual.Outcome `json:"outcome"`
	// Sequel is the outcome of the procedure that the first led into.
	Sequel ritual.Outcome     `json:"sequel,omitempty"`
	Values map[string]float64 `json:"values"`
	Steps  sheet.Steps        `json:"steps"`
	Entry  record.ID          `json:"entry,omitempty"`
	Booked []campaign.Account `json:"booked,omitempty"`
}

func (r Hand) hand(c *console) (dice.Hand, error) {
	switch {
	case r.Dice != nil:
		typed, err := dice.ParseFaces(*r.Dice)
		if err != nil {
			return nil, usageError{err}
		}
		return typed, nil
	case r.Seed != nil:
		return dice.Seeded(*r.Seed), nil
	}
	return c.Dice(), nil
}

func (r *runCommand) Run(c *console) error {
	hand, err := r.hand(c)
	if err != nil {
		return err
	}
	return r.sit(c, func(sitting *campaign.Sitting) error {
		result, err := r.play(sitting, hand)
		if is[*campaign.RefusalError](err) {
			return fmt.Errorf("%w Add --overrule to do it anyway", err)
		} else if err != nil {
			return err
		}
		return report(c, result, func(t *text) {
			t.explain = r.Explain
			t.line("%s", sitting.Plan.Title)
			t.steps(result.Steps)
			for _, ending := range sitting.Endings() {
				t.line("Outcome: %s", ending.Label)
			}
			t.table("  ", campaign.AccountTable(result.Booked))
		})
	})
}

func (r *runCommand) play(sitting *campaign.Sitting, hand dice.Hand) (result runReport, err error) {
	if r.Overrule {
		err = sitting.Overrule()
	}
	if err == nil {
		err = sitting.RollTheRest(hand)
	}
	progress := sitting.Progress
	result = runReport{Outcome: progress.Outcome, Sequel: progress.SequelOutcome, Values: progress.Values, Steps: progress.Transcript()}
	if err != nil || r.Campaign == "" {
		return result, err
	}
	entry, err := sitting.Finish()
	if err == nil {
		result.Entry, result.Booked = entry.ID, entry.Booked
	}
	return result, err
}
