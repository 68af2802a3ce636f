package model

import (
	"fmt"
	"strings"

	"khatam/domain/calc"
)

// PartTwo is the hours to set up an alignment's ritual: 2 Caeriads a level already set up, 4 with
// its materials in store, and otherwise a week of 6.
func PartTwo(alignment Alignment, levels int, chamber *Chamber) calc.Total {
	var setUp, stored int
	if chamber != nil {
		setUp, stored = chamber.Levels(alignment)
	}
	setUp = min(setUp, levels)
	stored = max(0, min(stored, levels)-setUp)
	term := func(label string, count, caeriads int) calc.Total {
		return calc.Term(label, count*caeriads*WorkingHours).
			Noted(fmt.Sprintf("%d RL × %d Caeriads × %d hours", count, caeriads, WorkingHours))
	}
	return calc.Sum(strings.TrimSpace(fmt.Sprintf("%s ritual to level %d", alignment, levels)),
		term("Already set up", setUp, 2),
		term("Materials in store", stored, 4),
		term("From nothing", levels-setUp-stored, WorkingWeek))
}

// PartThree is the hours to learn one demon's ritual, before any saving.
func PartThree(name string, dl int, bind bool) calc.Total {
	if bind {
		return calc.Formula("To bind "+name, float64(dl), "DL hours", calc.Term("DL", dl))
	}
	return calc.Formula("To summon "+name, float64(dl)/2, "DL ÷ 2 hours", calc.Term("DL", dl))
}

// Familiarity is the share of Part 3 that is left for a binder who has met the demon before.
func Familiarity(asOperator, asAssistant int, house *House) calc.Total {
	switch {
	case asOperator > 0:
		return calc.Term("Summoned it before", 0.5)
	case asAssistant > 0:
		return calc.Term("Assisted at its summoning before", 1-float64(house.AssistantSaving)/100)
	}
	return calc.Term("A first summoning", 1)
}

// TrimNoise rounds away floating-point error before a comparison.
func TrimNoise(value float64) float64 { return calc.Round(value, 6) }
