package ritual

import (
	"slices"
)

// stretch is a part of a ritual with a script of its own.
type stretch struct {
	// from is the first of the ritual's answers that belongs to it.
	from       int
	kept, said Script
}

// Stretch plays a part of a told ritual, and gives all that was said in it with the steps that came of
// it. Answers kept from an earlier playing are used first, wherever they still fit. A modifier that is
// added inside the stretch ends with it.
func (r *Run) Stretch(kept Script, play func()) (Script, []Step) {
	first := len(r.telling.Steps)
	own := &stretch{from: r.cursor, kept: Script{Answers: slices.Clone(kept.Answers), Modifiers: kept.Modifiers}}
	r.stretch = own
	play()
	r.stretch = nil
	return own.said, slices.Clip(r.telling.Steps[first:])
}

func (r *Run) modifiers() []Modifier {
	if r.stretch == nil {
		return r.script.Modifiers
	}
	return slices.Concat(r.stretch.kept.Modifiers,
		slices.DeleteFunc(slices.Clone(r.script.Modifiers), func(m Modifier) bool { return m.From < r.stretch.from }))
}

func (s *stretch) noteModifier(modifier Modifier) {
	if modifier.From = 0; s != nil && !slices.Contains(s.said.Modifiers, modifier) {
		s.said.Modifiers = append(s.said.Modifiers, modifier)
	}
}

func (s *stretch) note(answer Answer) {
	if s != nil {
		s.said.Answers = append(s.said.Answers, answer)
	}
}

// recall takes the first kept answer that fits a prompt.
func (s *stretch) recall(prompt *Prompt) (Answer, bool) {
	if s == nil {
		return Answer{}, false
	}
	return s.take(slices.IndexFunc(s.kept.Answers, prompt.fits))
}

// recallOffer takes an offer only where it was the next thing said.
func (s *stretch) recallOffer(offer Offer) bool {
	if s == nil || len(s.kept.Answers) == 0 || s.kept.Answers[0].Key != offer.Key ||
		!fills(offer.Form, s.kept.Answers[0]) {
		return false
	}
	_, taken := s.take(0)
	return taken
}

func (s *stretch) take(i int) (Answer, bool) {
	if i < 0 {
		return Answer{}, false
	}
	answer := s.kept.Answers[i]
	s.kept.Answers = slices.Delete(s.kept.Answers, i, i+1)
	s.note(answer)
	return answer, true
}
