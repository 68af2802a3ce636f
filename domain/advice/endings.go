package advice

import (
	"cmp"
	"maps"
	"slices"

	"khatam/domain/ritual"
)

// Possible lists the endings that the odds allow, in the procedure's order and then any that it does not list.
func Possible(procedure *ritual.Procedure, odds ritual.Odds) (endings []ritual.Ending) {
	others := maps.Clone(odds)
	for _, ending := range procedure.Endings {
		if _, possible := odds[ending.Outcome]; possible {
			endings = append(endings, ending)
			delete(others, ending.Outcome)
		}
	}
	// Only counts go unlisted. Sorting by length first puts them in numerical order.
	for _, outcome := range slices.SortedFunc(maps.Keys(others), func(a, b ritual.Outcome) int {
		return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
	}) {
		endings = append(endings, procedure.Ending(outcome))
	}
	return endings
}
