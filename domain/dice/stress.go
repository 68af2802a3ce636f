package dice

import (
	"errors"
	"fmt"
	"math"
)

// Stress is a d10 whose 1 doubles a rethrow and whose 0 calls for botch dice.
type Stress struct{ BotchDice int }

func (Stress) String() string { return "stress die" }

// doublings is how far the 1s are followed. What lies beyond has a chance of 1e-13.
const doublings = 12

// Throw takes the die's face, and then its rethrows or its botch dice.
func (s Stress) Throw(hand Hand) (Throw, error) {
	face, err := hand.Face(0, 9)
	if err != nil || face > 1 {
		return Throw{Value: face}, err
	}
	if face == 0 {
		return s.botch(hand)
	}
	for factor := 2; ; factor = min(2*factor, 1<<24) {
		if face, err = hand.Face(1, 10); errors.Is(err, ErrTooFew) {
			return Throw{}, fmt.Errorf("%w: a 1 is thrown again, so add the next face", err)
		} else if err != nil || face != 1 {
			return Throw{Value: factor * face}, err
		}
	}
}

func (s Stress) botch(hand Hand) (throw Throw, err error) {
	for range s.BotchDice {
		face, err := hand.Face(0, 9)
		if errors.Is(err, ErrTooFew) {
			return throw, fmt.Errorf("%w: add the faces of the botch dice, %d in all, after the 0", err, s.BotchDice)
		} else if err != nil {
			return throw, err
		}
		if face == 0 {
			throw.Botches++
		}
	}
	return throw, nil
}

var unbotchedChances = func() (chances []Chance) {
	for ones := range doublings + 1 {
		for face := 2; face <= 9+min(ones, 1); face++ {
			chances = append(chances, Chance{Throw{Value: face << ones}, math.Pow10(-ones - 1)})
		}
	}
	chances[len(chances)-1].P *= 2 // the run of 1s that is not followed
	return chances
}()

// Chances lists the values, and then a 0 with each number of botches.
func (s Stress) Chances() []Chance {
	chances := append(make([]Chance, 0, len(unbotchedChances)+s.BotchDice+1), unbotchedChances...)
	p := 0.1 * math.Pow(0.9, float64(s.BotchDice))
	for botches := range s.BotchDice + 1 {
		chances = append(chances, Chance{Throw{Botches: botches}, p})
		p *= float64(s.BotchDice-botches) / float64(botches+1) / 9
	}
	return chances
}
