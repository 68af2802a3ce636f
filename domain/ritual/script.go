package ritual

import (
	"encoding/json"
	"slices"
)

// Script is everything that has been said in a ritual.
type Script struct {
	Answers   []Answer   `json:"answers,omitempty"`
	Modifiers []Modifier `json:"modifiers,omitempty"`
	// Overruled says that the GM has set the plan's objections aside.
	Overruled bool `json:"overruled,omitempty"`
}

// First keeps the first so many answers, and the modifiers that count by then.
func (s Script) First(answers int) Script {
	s.Answers = s.Answers[:answers:answers]
	s.Modifiers = slices.DeleteFunc(slices.Clone(s.Modifiers), func(m Modifier) bool { return m.From > answers })
	return s
}

// Then adds an answer, and leaves the script that it was given as it is.
func (s Script) Then(answer Answer) Script {
	s.Answers = append(slices.Clip(s.Answers), answer)
	return s
}

// Answer is the reply to one prompt or offer. Replay stops at an answer whose key is not the one asked
// for, so that a changed die drops only what no longer follows from it.
type Answer struct {
	Key   string `json:"key"`
	Faces []int  `json:"faces,omitempty"`
	// Option is the chosen option, or the result that the GM gave a roll in place of dice.
	Option string `json:"option,omitempty"`
	// Form is the filled form of an offer or an option.
	Form json.RawMessage `json:"form,omitempty"`
	// Replaced marks dice that the GM changed after they were thrown.
	Replaced bool `json:"replaced,omitempty"`
}

// Modifier is the GM's own term. It joins every total with the label from answer From onward.
type Modifier struct {
	Total  string  `json:"total"`
	From   int     `json:"from"`
	Label  string  `json:"label"`
	Amount float64 `json:"amount"`
}
