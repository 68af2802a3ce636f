package pact

import (
	"math"

	"khatam/domain/calc"
	"khatam/domain/dice"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// The outcomes of a casting.
const (
	Full    ritual.Outcome = "full"
	Partial ritual.Outcome = "partial"
	Miss    ritual.Outcome = "miss"
)

var (
	rungs = []ritual.Ending{
		{Outcome: Full, Label: "Full result", Tone: sheet.Good},
		{Outcome: Partial, Label: "Partial", Tone: sheet.Caution},
		{Outcome: Miss, Label: "Miss", Tone: sheet.Bad},
	}
	castingDice = dice.Pool(3, 6)
)

func castingBonus(presence int) calc.Total {
	return calc.Sum("Casting bonus", calc.Term("Presence", presence))
}

// ladder is the roll of 3d6 and a bonus, for a full result, a partial or a miss.
func (h *House) ladder(r *ritual.Run, bonus calc.Total) ritual.Prompt {
	full, partial := int(math.Ceil(float64(h.Full)-bonus.Value)), int(math.Ceil(float64(h.Partial)-bonus.Value))
	return ritual.Prompt{
		Key: "casting", Title: "Casting", Die: castingDice, Options: ritual.Options(rungs), Totals: []calc.Total{bonus},
		Text: r.Text("The dice need %d for a partial and %d for the full result.", partial, full),
		Read: func(throw dice.Throw) int {
			switch {
			case throw.Value >= full:
				return 0
			case throw.Value >= partial:
				return 1
			}
			return 2
		},
	}
}

func (h *House) rollCasting(r *ritual.Run, bonus calc.Total) ritual.Outcome {
	rung, _ := r.Roll(h.ladder(r, bonus))
	return rungs[rung].Outcome
}

// ticks is what one casting adds to the clock.
func (h *House) ticks(magnitude Magnitude, outcome ritual.Outcome, pushed bool) calc.Total {
	ticks := calc.Sum("Ticks", calc.Term(magnitude.label(), magnitude.ticks()))
	switch {
	case outcome == Miss && !h.MissTicks:
		return ticks.Plus(calc.Term("A miss is free", -ticks.Value).Noted("house rule"))
	case outcome == Full && pushed:
		return ticks.Plus(calc.Term("The push", 1))
	}
	return ticks
}
