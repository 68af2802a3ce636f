package campaign

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

// Sitting is one ritual, from its set-up to its ending. Until the first answer it follows the records as
// they change; from then on it plays on a copy of those that it read, house rules included.
type Sitting struct {
	*Typing
	Procedure *ritual.Procedure
	Plan      ritual.Plan
	Progress  ritual.Progress

	// campaign is nil for a ritual on plain numbers that leaves no trace.
	campaign *Campaign
	draft    string
	read     reading
}

// Rehearse starts a ritual with no campaign behind it. It ends at its outcome.
func Rehearse(procedure *ritual.Procedure, values ...record.Assignment) (*Sitting, error) {
	return (&Sitting{Typing: LooseTyping(procedure.Blank()), Procedure: procedure}).setUp(values)
}

// Sit starts a ritual in the campaign.
func (c *Campaign) Sit(procedure *ritual.Procedure, values ...record.Assignment) (*Sitting, error) {
	return (&Sitting{Typing: c.Typing(procedure.Blank()), Procedure: procedure, campaign: c, draft: "ritual-" + string(c.NewID())}).setUp(values)
}

func (s *Sitting) setUp(values []record.Assignment) (*Sitting, error) {
	if err := record.Assign(s.Form, s.View(), values...); err != nil {
		return nil, err
	}
	return s, s.Replan()
}

// Begun reports whether anything has been answered, which locks the set-up.
func (s *Sitting) Begun() bool { return len(s.Progress.Script.Answers) > 0 }

// Ended reports whether the rule has nothing more to ask.
func (s *Sitting) Ended() bool { return s.Progress.Prompt == nil && s.Progress.Outcome != "" }

// Adapt lets the set-up copy what it wants from its records, and plans again.
func (s *Sitting) Adapt() error {
	if !s.Begun() {
		record.Adapt(s.Form, s.View())
	}
	return s.Replan()
}

// Replan reads the set-up again.
func (s *Sitting) Replan() error { return s.plan(s.Progress.Script) }

func (s *Sitting) plan(script ritual.Script) error {
	objections, planned := s.Plan.Objections, s.Plan.Play != nil
	setup := s.Form.(ritual.Setup)
	if s.campaign == nil {
		s.Plan = setup.Plan(record.Nowhere{})
		return s.tell(script, nil)
	}
	view := s.campaign.View()
	if len(script.Answers) > 0 {
		s.read.restore(view)
	}
	s.Plan = setup.Plan(view)
	if err := view.Err(); err != nil {
		return err
	}
	s.read = readingOf(view)
	// An overruling covers the objections that the GM saw, and no new one.
	if planned && slices.ContainsFunc(s.Plan.Objections, func(o string) bool { return !slices.Contains(objections, o) }) {
		script.Overruled = false
	}
	return s.tell(script, nil)
}

func (s *Sitting) tell(script ritual.Script, hand dice.Hand) error {
	progress, err := s.Procedure.Tell(s.Plan, script, ritual.Telling{Hand: hand, Aftermath: s.campaign != nil})
	if err == nil {
		s.Progress = progress
	}
	return err
}

// RefusalError means that the rules forbid a ritual and the GM has not overruled them.
type RefusalError struct{ Objections []string }

func (e *RefusalError) Error() string { return strings.Join(e.Objections, " ") }

// Ready says what stands in the way of the first answer: nonsense in the set-up, or a RefusalError.
func (s *Sitting) Ready() error {
	if s.Begun() {
		return nil
	}
	if err := s.Problems().Err(); err != nil {
		return err
	}
	if len(s.Plan.Objections) > 0 && !s.Progress.Script.Overruled {
		return &RefusalError{s.Plan.Objections}
	}
	return nil
}

// Overrule sets the rules' objections aside.
func (s *Sitting) Overrule() error {
	script := s.Progress.Script
	script.Overruled = true
	return s.tell(script, nil)
}

// Answer replies to the prompt, or takes up an offer.
func (s *Sitting) Answer(answer ritual.Answer) error {
	if err := s.Ready(); err != nil {
		return err
	}
	script := s.Progress.Script
	script.Answers = append(slices.Clip(script.Answers), answer)
	return s.tell(script, nil)
}

// Take takes up an offer, with its form as it has been filled in.
func (s *Sitting) Take(offer ritual.Offer) error {
	return s.answerWith(ritual.Answer{Key: offer.Key}, offer.Form)
}

// Pick answers the prompt with one of its options, and that option's form as it has been filled in.
func (s *Sitting) Pick(option ritual.Option) error {
	return s.answerWith(ritual.Answer{Key: s.Progress.Prompt.Key, Option: option.Key}, option.Form)
}

func (s *Sitting) answerWith(answer ritual.Answer, form record.Form) (err error) {
	if form != nil {
		record.Adapt(form, s.View())
		if err = record.Validate(form, s.View()).Err(); err == nil {
			answer.Form, err = record.Encode(form)
		}
	}
	if err != nil {
		return err
	}
	return s.Answer(answer)
}

// Throw answers the prompt from a hand of dice. Typed dice must all be used.
func (s *Sitting) Throw(hand dice.Hand) error {
	if s.Progress.Prompt == nil {
		return errors.New("the ritual has nothing left to roll")
	}
	answer, err := answerFrom(s.Progress.Prompt, hand)
	if err != nil {
		return err
	}
	return s.Answer(answer)
}

func answerFrom(prompt *ritual.Prompt, hand dice.Hand) (ritual.Answer, error) {
	answer, err := prompt.Answer(hand)
	if err == nil {
		err = leftOver(hand)
	}
	return answer, err
}

func leftOver(hand dice.Hand) error {
	if typed, ok := hand.(*dice.Typed); ok && typed.Left() > 0 {
		return fmt.Errorf("too many dice: only %d of the %d are needed", len(typed.Faces)-typed.Left(), len(typed.Faces))
	}
	return nil
}

// RollTheRest plays to the end, with dice from the hand and the default at each choice.
func (s *Sitting) RollTheRest(hand dice.Hand) error {
	if err := s.Ready(); err != nil {
		return err
	}
	before := s.Progress
	err := s.tell(before.Script, hand)
	if err == nil {
		err = leftOver(hand)
	}
	if err != nil {
		s.Progress = before
	}
	return err
}

// Rewind takes back every answer after the first so many.
func (s *Sitting) Rewind(keep int) error {
	script := s.Progress.Script
	script.Answers = script.Answers[:max(0, min(keep, len(script.Answers)))]
	return s.plan(script)
}

// StepBack takes back the last answer.
func (s *Sitting) StepBack() error { return s.Rewind(len(s.Progress.Script.Answers) - 1) }

// ReplaceDice gives an earlier roll other dice. Later answers stay for as long as they still follow.
func (s *Sitting) ReplaceDice(step ritual.Step, hand dice.Hand) error {
	answer, err := answerFrom(step.Prompt, hand)
	if err != nil {
		return err
	}
	answer.Replaced = true
	return s.replace(step.Answer, answer)
}

// ReplaceResult gives an earlier roll or choice another of its options.
func (s *Sitting) ReplaceResult(step ritual.Step, option string) error {
	return s.replace(step.Answer, ritual.Answer{Key: step.Prompt.Key, Option: option})
}

func (s *Sitting) replace(at int, answer ritual.Answer) error {
	script := s.Progress.Script
	script.Answers = slices.Clone(script.Answers)
	script.Answers[at] = answer
	return s.tell(script, nil)
}

// Modify adds the GM's modifier to a total.
func (s *Sitting) Modify(modifier ritual.Modifier) error {
	script := s.Progress.Script
	script.Modifiers = append(slices.Clip(script.Modifiers), modifier)
	return s.tell(script, nil)
}

// TotalNamed finds the label of a total that takes modifiers, given how it starts. It plays the ritual
// through a few times unseen, to meet the totals that come later.
func (s *Sitting) TotalNamed(start string) (string, error) {
	var labels []string
	for seed := range uint64(20) {
		trial, _ := s.Procedure.Tell(s.Plan, s.Progress.Script, ritual.Telling{Hand: dice.Seeded(seed), Aftermath: true})
		for _, step := range trial.Steps {
			for _, total := range step.Totals {
				labels = total.AppendOpen(labels)
			}
		}
	}
	slices.Sort(labels)
	labels = slices.Compact(labels)
	matches := slices.DeleteFunc(slices.Clone(labels), func(label string) bool { return !strings.HasPrefix(record.Fold(label), record.Fold(start)) })
	if len(matches) != 1 {
		return "", fmt.Errorf("%q must be the start of exactly one of: %s", start, strings.Join(labels, "; "))
	}
	return matches[0], nil
}

// Unmodify takes away the i-th modifier.
func (s *Sitting) Unmodify(i int) error {
	script := s.Progress.Script
	script.Modifiers = slices.Delete(slices.Clone(script.Modifiers), i, i+1)
	return s.tell(script, nil)
}

// Forecast is the odds of a ritual as it stood. It can be worked out on any goroutine.
type Forecast struct {
	procedure *ritual.Procedure
	plan      ritual.Plan
	script    ritual.Script
}

// Forecast captures the ritual as it stands.
func (s *Sitting) Forecast() Forecast { return Forecast{s.Procedure, s.Plan, s.Progress.Script} }

// Whole gives the odds of the whole ritual.
func (f Forecast) Whole(ctx context.Context) (ritual.Odds, error) {
	return f.procedure.Odds(ctx, f.plan, f.script)
}

// Part gives the odds of the part in progress.
func (f Forecast) Part(ctx context.Context) (ritual.Odds, error) {
	return f.procedure.PartOdds(ctx, f.plan, f.script)
}

// Sequel gives the odds of the procedure that the outcome has led into.
func (f Forecast) Sequel(ctx context.Context) (ritual.Odds, error) {
	return f.procedure.SequelOdds(ctx, f.plan, f.script)
}
