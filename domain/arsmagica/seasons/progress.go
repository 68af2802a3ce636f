package seasons

import (
	"fmt"

	"khatam/domain/calc"
	"khatam/domain/record"
)

// Progress reports on the points gathered toward a goal, and whether it is reached.
func Progress(project record.ID, points, gained, goal int) (Report, bool) {
	switch {
	case points >= goal:
		return Report{Project: project}, true
	case gained <= 0:
		return FallsShort("The total leaves no points for this. A lab total must exceed the level."), false
	}
	return Report{
		Line:    fmt.Sprintf("%d of %d", points, goal),
		Text:    fmt.Sprintf("It gains %s, and stands at %d of %d.", calc.Count(gained, "point"), points, goal),
		Project: project, SeasonsLeft: SeasonsFor(goal-points, gained), Sooner: toSaveASeason(goal-points+gained, gained),
	}, false
}

// SeasonsFor is how long it takes to gather some points at so many a season. It is 0 for never.
func SeasonsFor(points, each int) int {
	if each <= 0 {
		return 0
	}
	return max(1, (points+each-1)/each)
}

// toSaveASeason is how many more points a season would finish work of two or more seasons one sooner.
func toSaveASeason(points, each int) int {
	return SeasonsFor(points, SeasonsFor(points, each)-1) - each
}
