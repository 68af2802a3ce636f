package lab

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/systems/solomonic/model"
)

// worker is one participant's part in a lab total.
type worker struct {
	name                  string
	intelligence, ability calc.Total
	missed                calc.Total
}

// freeDays is what each participant may miss with no penalty.
const freeDays = 10

// labTotal adds each participant's Intelligence and Ability to the terms that they share, and takes off
// the days missed. It reports false where those ruin the project.
func labTotal(h *model.House, label string, workers []worker, shared ...calc.Total) (calc.Total, bool) {
	workers = slices.DeleteFunc(slices.Clone(workers), func(w worker) bool { return !h.TakesPart(w.missed) })
	var terms, absences []calc.Total
	for _, w := range workers {
		if len(workers) == 1 {
			terms, absences = append(terms, w.intelligence, w.ability), w.missed.Terms
		} else {
			terms = append(terms, calc.Sum(w.name, w.intelligence, w.ability))
			absences = append(absences, w.missed.Named(w.name))
		}
	}
	total, team := calc.Sum(label, append(terms, shared...)...), len(workers)
	excess := calc.Sum("Days beyond those allowed",
		calc.Sum("Days missed", absences...), calc.Term("Allowed", -freeDays*team))
	if team == 0 || excess.Value <= 0 {
		return total, team > 0
	}
	whole := 10 + 2*int(excess.Value)
	penalty := calc.Formula("Days missed", float64(-(whole+team-1)/team),
		fmt.Sprintf("10, and 2 for each day, shared among %d and rounded up", team), excess)
	// The project fails by any one worker's own penalty, which is never more than the team's.
	longest := slices.MaxFunc(workers, func(a, b worker) int { return cmp.Compare(a.missed.Value, b.missed.Value) })
	return total.Plus(penalty), min(float64(whole), 10+2*(longest.missed.Value-freeDays)) <= total.Value
}

// The lab total that a pawn or a level takes.
const (
	perPawnExtracted   = 10
	perPawnRemoved     = 5
	perPawnTransferred = 2
	perPawnOfIksir     = 5
	perLesserLevel     = 2
)
