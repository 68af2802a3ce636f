package checks

import (
	"context"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// ChanceCell is the chance of some outcomes. It comes from the procedure itself, so the page can never disagree with the ritual.
func ChanceCell(procedure *ritual.Procedure, plan ritual.Plan, goals ...ritual.Outcome) sheet.Cell {
	if len(plan.Objections) > 0 {
		return sheet.Sum(calc.Total{Label: "Not possible now", Note: plan.Objections[0]}).Saying("not possible").In(sheet.Faint)
	}
	odds, err := procedure.Odds(context.Background(), plan, ritual.Script{})
	if err != nil {
		return sheet.Cell{}
	}
	var terms []calc.Total
	p := 0.0
	for _, ending := range procedure.Endings {
		if chance, possible := odds[ending.Outcome]; possible {
			terms = append(terms, calc.Term(ending.Label, 100*chance))
			if slices.Contains(goals, ending.Outcome) {
				p += chance
			}
		}
	}
	return sheet.Sum(calc.Formula("Chance in 100", 100*p, "with no vis or Confidence added", terms...)).
		Saying(calc.Percent(p))
}
