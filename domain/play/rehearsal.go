package play

import (
	"errors"

	"khatam/domain/dice"
)

// BeginRehearsal lets the ritual be played with nothing at stake: it reads the campaign and shows what it
// would book, but its dice are not kept and it cannot be finished.
func (s *Session) BeginRehearsal() error {
	if s.Begun() {
		return errors.New("the real dice have been rolled; step back to its set-up to rehearse it")
	}
	s.rehearsed = new(s.Progress.Script)
	return nil
}

// Rehearsing reports whether nothing is at stake.
func (s *Session) Rehearsing() bool { return s.rehearsed != nil }

// EndRehearsal drops the dice, modifiers and overrulings of a rehearsal. The set-up stays as it is.
func (s *Session) EndRehearsal() error {
	if !s.Rehearsing() {
		return nil
	}
	script := *s.rehearsed
	s.rehearsed = nil
	return s.plan(script)
}

// Suppose starts a rehearsal, overrules any objections and plays until the dice run out. Choices take their defaults.
func (s *Session) Suppose(faces *dice.Typed) error {
	err := errors.Join(s.BeginRehearsal(), s.Overrule())
	for err == nil && faces.Left() > 0 && s.Progress.Prompt != nil {
		answer, errDice := s.Progress.Prompt.Answer(faces)
		if errDice != nil {
			return errDice
		}
		err = s.Answer(answer)
	}
	if err != nil {
		return err
	}
	return dice.LeftOver(faces)
}
