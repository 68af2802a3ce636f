package ritual

import (
	"encoding/json"

	"khatam/domain/dice"
	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Script is everything that has been said in a ritual.
type Script struct {
	Answers   []Answer   `json:"answers,omitempty"`
	Modifiers []Modifier `json:"modifiers,omitempty"`
	// Overruled says that the GM has set the plan's objections aside.
	Overruled bool `json:"overruled,omitempty"`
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

// Option is a result of a roll, or one side of a choice.
type Option struct {
	Key   string
	Label string
	Tone  sheet.Tone
	// Breaks names the rule that choosing the option overrules.
	Breaks string
	// Form holds what choosing the option asks for. It may be nil, and a default's must make sense as it is.
	Form record.Form
}

// Prompt is a roll or a choice that the rule waits for.
type Prompt struct {
	Key   string
	Title string
	// Text says what a roll needs, or what a choice is about.
	Text    string
	Totals  []reckon.Total
	Options []Option
	Secret  bool
	// Guarded keeps Text from players, where what a roll needs would give a secret away.
	Guarded bool

	// Die is nil for a choice.
	Die dice.Die
	// Read gives the index of the option that a throw comes to. Asking for bands, and not for the die's
	// value, is what keeps the odds quick.
	Read func(dice.Throw) int
	// Exact makes the odds follow every throw apart, for the first die of a contest.
	Exact bool

	// Default is the option that a choice takes when nobody makes it.
	Default int
}

// Chances gives the probability of each result of a roll.
func (p *Prompt) Chances() []float64 {
	chances, _ := p.bands()
	return chances
}

// bands also gives, for each result, the first throw that reaches it.
func (p *Prompt) bands() ([]float64, []dice.Throw) {
	chances, throws := make([]float64, len(p.Options)), make([]dice.Throw, len(p.Options))
	for _, chance := range p.Die.Chances() {
		band := p.Read(chance.Throw)
		if chances[band] == 0 {
			throws[band] = chance.Throw
		}
		chances[band] += chance.P
	}
	return chances, throws
}

// Answer throws the roll's dice from the hand, or takes the choice's default.
func (p *Prompt) Answer(hand dice.Hand) (Answer, error) {
	if p.Die == nil {
		return Answer{Key: p.Key, Option: p.Options[p.Default].Key}, nil
	}
	watched := &dice.Watched{Hand: hand}
	_, err := p.Die.Throw(watched)
	return Answer{Key: p.Key, Faces: watched.Faces}, err
}

// Offer is something that the GM may do before the next prompt, and that the ritual does not wait for.
type Offer struct {
	Key   string
	Label string
	// Form holds what the offer asks for. It may be nil.
	Form record.Form
	// Overrules marks an offer that is the GM's last word rather than a move in the game.
	Overrules bool
}
