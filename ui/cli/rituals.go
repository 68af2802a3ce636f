package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"khatam/domain/campaign"
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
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
		c.warn("warning", sitting.Plan.Warnings)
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
		return c.within(r.Campaign, func(opened *campaign.Campaign) error {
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
	var preset campaign.Preset
	var found bool
	procedure, err := opened.Catalog.Procedure(r.Procedure)
	if missing := err; missing != nil {
		if preset, found, err = opened.PreparedAs(r.Procedure); !found {
			return nil, cmp.Or(err, fmt.Errorf("no ritual is prepared under that name, and %w", missing))
		}
	} else if sitting, err := opened.Sit(procedure, values...); err != nil || !r.Again {
		return sitting, err
	} else if preset, found, err = sitting.Last(); !found {
		return nil, cmp.Or(err, fmt.Errorf("the campaign has no earlier %s like this to repeat", procedure.Key))
	}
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

func (c *console) warn(sort string, lines []string) {
	for _, line := range lines {
		_, _ = fmt.Fprintf(c.err, "%s: %s\n", sort, printable(line))
	}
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
	Rehearse bool `help:"Show what would be booked in the campaign, and book nothing."`
}

type runReport struct {
	Outcome ritual.Outcome `json:"outcome"`
	// Sequel is the outcome of the procedure that the first led into.
	Sequel ritual.Outcome     `json:"sequel,omitempty"`
	Values map[string]float64 `json:"values"`
	Steps  sheet.Steps        `json:"steps"`
	Entry  record.ID          `json:"entry,omitempty"`
	Booked []campaign.Account `json:"booked,omitempty"`
	// Rehearsed is what a rehearsal would have booked.
	Rehearsed []campaign.Account `json:"rehearsed,omitempty"`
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
			t.table("  ", campaign.AccountTable(append(result.Booked, result.Rehearsed...)))
			if r.Rehearse {
				t.line("This was a rehearsal: nothing has changed.")
			}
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
	if r.Rehearse {
		result.Rehearsed, err = sitting.Preview()
		return result, err
	}
	entry, err := sitting.Finish()
	if err == nil {
		result.Entry, result.Booked = entry.ID, entry.Booked
	}
	return result, err
}
