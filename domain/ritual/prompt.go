package ritual

import (
	"slices"

	"khatam/domain/calc"
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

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
	Totals  []calc.Total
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
	// Won marks something that was earned, and is lost if the ritual goes on without it.
	Won bool
}

func (p *Prompt) fits(answer Answer) bool {
	if answer.Key != p.Key {
		return false
	}
	if p.Die == nil || answer.Option != "" {
		chosen := p.optionAt(answer.Option)
		return chosen >= 0 && fills(p.Options[chosen].Form, answer)
	}
	typed := &dice.Typed{Faces: answer.Faces}
	_, err := p.Die.Throw(typed)
	return err == nil && typed.Left() == 0
}

// fills puts an answer's values into the form that asked for them, and reports whether they fit it.
func fills(form record.Form, answer Answer) bool {
	return form == nil || answer.Form == nil || record.Decode(answer.Form, form) == nil
}

func (p *Prompt) optionAt(key string) int {
	return slices.IndexFunc(p.Options, func(o Option) bool { return o.Key == key })
}
