// Package dice holds the dice, their exact distributions and the hands that throw them.
package dice

// Throw is what a roll came to.
type Throw struct {
	Value int
	// Botches counts the botch dice that showed 0.
	Botches int
}

// Chance is one throw and its probability.
type Chance struct {
	Throw Throw
	P     float64
}

// Die is anything that a rule can call for in one roll.
type Die interface {
	// String names the die as players do: "d100".
	String() string
	// Throw takes as many faces from the hand as the roll needs.
	Throw(Hand) (Throw, error)
	// Chances lists every throw. Callers must not change the slice.
	Chances() []Chance
}

// D100 is the percentile die.
var D100 Die = percentile{}

type percentile struct{}

var percentileChances = even(100)

func even(sides int) []Chance {
	chances := make([]Chance, sides)
	for i := range chances {
		chances[i] = Chance{Throw{Value: i + 1}, 1 / float64(sides)}
	}
	return chances
}

func (percentile) String() string    { return "d100" }
func (percentile) Chances() []Chance { return percentileChances }

func (percentile) Throw(hand Hand) (Throw, error) {
	face, err := hand.Face(1, 100)
	return Throw{Value: face}, err
}
