package campaign

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

// RitualSession is one ritual, from its set-up to its ending. Until the first answer it follows the records as
// they change; from then on it plays on a copy of those that it read, house rules included.
type RitualSession struct {
	*Typing
	Procedure *ritual.Procedure
	Plan      ritual.Plan
	Progress  ritual.Progress

	// campaign is nil for a ritual on plain numbers that leaves no trace.
	campaign *Campaign
	draft    string
	read     reading
	// rehearsed is the script that a rehearsal began from. It is nil while the ritual is in earnest.
	rehearsed *ritual.Script
	// Prepared is the name that the set-up was saved under, if it was.
	Prepared string
}

// Rehearse starts a ritual with no campaign behind it. It ends at its outcome. In a campaign, see BeginRehearsal.
func Rehearse(procedure *ritual.Procedure, values ...record.Assignment) (*RitualSession, error) {
	return (&RitualSession{Typing: LooseTyping(procedure.Blank()), Procedure: procedure}).setUp(values)
}

// StartRitual starts a ritual in the campaign.
func (c *Campaign) StartRitual(procedure *ritual.Procedure, values ...record.Assignment) (*RitualSession, error) {
	return c.blankSession(procedure).setUp(values)
}

func (c *Campaign) blankSession(procedure *ritual.Procedure) *RitualSession {
	return &RitualSession{Typing: c.Typing(procedure.Blank()), Procedure: procedure, campaign: c, draft: "ritual-" + string(c.NewID())}
}

func (s *RitualSession) setUp(values []record.Assignment) (*RitualSession, error) {
	return s, s.Set(values...)
}

// Set types values into the set-up, and plans again.
func (s *RitualSession) Set(values ...record.Assignment) error {
	if err := record.Assign(s.Form, s.View(), values...); err != nil {
		return err
	}
	return s.Replan()
}

// Begun reports whether anything has been answered, which locks the set-up.
func (s *RitualSession) Begun() bool { return len(s.Progress.Script.Answers) > 0 }

// Ended reports whether the rule has nothing more to ask.
func (s *RitualSession) Ended() bool { return s.Progress.Prompt == nil && s.Progress.Outcome != "" }

// Adapt lets the set-up copy what it wants from its records, and plans again.
func (s *RitualSession) Adapt() error {
	if !s.Begun() {
		record.Adapt(s.Form, s.View())
	}
	return s.Replan()
}

// Replan reads the set-up again.
func (s *RitualSession) Replan() error { return s.plan(s.Progress.Script) }

func (s *RitualSession) plan(script ritual.Script) error {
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

func (s *RitualSession) tell(script ritual.Script, hand dice.Hand) error {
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
func (s *RitualSession) Ready() error {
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
func (s *RitualSession) Overrule() error {
	script := s.Progress.Script
	script.Overruled = true
	return s.tell(script, nil)
}

// Answer replies to the prompt, or takes up an offer.
func (s *RitualSession) Answer(answer ritual.Answer) error {
	if err := s.Ready(); err != nil {
		return err
	}
	return s.tell(s.Progress.Script.Then(answer), nil)
}

// Take takes up an offer, with its form as it has been filled in.
func (s *RitualSession) Take(offer ritual.Offer) error {
	return s.answerWith(ritual.Answer{Key: offer.Key}, offer.Form)
}

// Pick answers the prompt with one of its options, and that option's form as it has been filled in.
func (s *RitualSession) Pick(option ritual.Option) error {
	return s.answerWith(ritual.Answer{Key: s.Progress.Prompt.Key, Option: option.Key}, option.Form)
}

func (s *RitualSession) answerWith(answer ritual.Answer, form record.Form) (err error) {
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
func (s *RitualSession) Throw(hand dice.Hand) error {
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
func (s *RitualSession) RollTheRest(hand dice.Hand) error {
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
