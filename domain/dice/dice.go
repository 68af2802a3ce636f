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
var D100 = Pool(1, 100)

// Simple is a d10 whose 0 reads 10.
var Simple Die = named{Pool(1, 10), "simple die"}

// named is a die that players have a word of their own for.
type named struct {
	Die
	name string
}

func (n named) String() string { return n.name }
