package cli

import (
	"fmt"

	"khatam/domain/dice"
	"khatam/domain/play"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Hand is the flags that choose the dice.
type Hand struct {
	Dice *string `help:"The faces thrown at the table, in order." placeholder:"6,1,5" xor:"dice"`
	Seed *uint64 `help:"Throw the same dice every time." placeholder:"N" xor:"dice"`
}

func (h Hand) hand(c *console) (dice.Hand, error) {
	switch {
	case h.Dice != nil:
		typed, err := dice.ParseFaces(*h.Dice)
		if err != nil {
			return nil, usageError{err}
		}
		return typed, nil
	case h.Seed != nil:
		return dice.Seeded(*h.Seed), nil
	}
	return c.Dice(), nil
}

type runCommand struct {
	Ritual
	Hand
	Overrule bool `help:"Go on although a rule forbids it."`
	Rehearse bool `help:"Show what would be booked in the campaign, and book nothing."`
}

type runReport struct {
	Outcome  ritual.Outcome `json:"outcome"`
	Headline string         `json:"headline"`
	// Sequel is the outcome of the procedure that the first led into.
	Sequel ritual.Outcome     `json:"sequel,omitempty"`
	Values map[string]float64 `json:"values"`
	Steps  sheet.Steps        `json:"steps"`
	Entry  record.ID          `json:"entry,omitempty"`
	Booked []record.Diff      `json:"booked,omitempty"`
	// Rehearsed is what a rehearsal would have booked.
	Rehearsed []record.Diff `json:"rehearsed,omitempty"`
}

func (r *runCommand) Run(c *console) error {
	hand, err := r.hand(c)
	if err != nil {
		return err
	}
	return r.withSession(c, func(session *play.Session) error {
		result, err := r.play(session, hand)
		if is[*play.RefusalError](err) {
			return fmt.Errorf("%w Add --overrule to do it anyway", err)
		} else if err != nil {
			return err
		}
		return c.report(result, func(t *text) {
			t.explain = r.Explain
			t.line("%s", session.Plan.Title)
			t.line("%s", result.Headline)
			t.steps(result.Steps)
			for _, ending := range session.Endings() {
				t.line("Outcome: %s", ending.Label)
			}
			t.table("  ", sheet.DiffTable(append(result.Booked, result.Rehearsed...)))
			if r.Rehearse {
				t.line("This was a rehearsal: nothing has changed.")
			}
		})
	})
}

func (r *runCommand) play(session *play.Session, hand dice.Hand) (result runReport, err error) {
	if r.Overrule {
		err = session.Overrule()
	}
	if err == nil {
		err = session.RollTheRest(hand)
	}
	progress := session.Progress
	result = runReport{
		Outcome: progress.Outcome, Headline: session.Headline(), Sequel: progress.SequelOutcome,
		Values: progress.Values, Steps: progress.Transcript(),
	}
	if err != nil || r.Campaign == "" {
		return result, err
	}
	if r.Rehearse {
		result.Rehearsed, err = session.Preview()
		return result, err
	}
	entry, err := session.Finish()
	if err == nil {
		result.Entry, result.Booked = entry.ID, entry.Booked
	}
	return result, err
}
