package advice

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Goal is the outcomes that the summoner would be content with.
type Goal struct {
	Key, Label string
	Outcomes   []ritual.Outcome
}

const successKey, noHarmKey = "success", "no-harm"

// Goals lists what a procedure can be aimed at: any good ending, any but a bad one, or one alone.
func Goals(procedure *ritual.Procedure) []Goal {
	success, safe := Goal{Key: successKey, Label: "Success"}, Goal{Key: noHarmKey, Label: "No harm"}
	var single []Goal
	for _, ending := range procedure.Endings {
		if ending.Tone == sheet.Good {
			success.Outcomes = append(success.Outcomes, ending.Outcome)
		}
		if ending.Tone != sheet.Bad {
			safe.Outcomes = append(safe.Outcomes, ending.Outcome)
			single = append(single, Goal{string(ending.Outcome), ending.Label, []ritual.Outcome{ending.Outcome}})
		}
	}
	if len(success.Outcomes) == 1 {
		success.Label = procedure.Ending(success.Outcomes[0]).Label
	}
	var goals []Goal
	for _, goal := range append([]Goal{success, safe}, single...) {
		if len(goal.Outcomes) > 0 && !slices.ContainsFunc(goals, func(g Goal) bool { return slices.Equal(g.Outcomes, goal.Outcomes) }) {
			goals = append(goals, goal)
		}
	}
	return goals
}

// GoalNamed reads the key of a goal, or outcomes parted by commas.
func GoalNamed(procedure *ritual.Procedure, name string) (Goal, error) {
	goals := Goals(procedure)
	if i := slices.IndexFunc(goals, func(g Goal) bool { return g.Key == name }); i >= 0 {
		return goals[i], nil
	}
	goal, known := Goal{Key: name}, []string{successKey, noHarmKey}
	for _, ending := range procedure.Endings {
		known = append(known, string(ending.Outcome))
	}
	var labels []string
	for key := range strings.SplitSeq(name, ",") {
		outcome := ritual.Outcome(strings.TrimSpace(key))
		if !slices.Contains(known[2:], string(outcome)) {
			return Goal{}, fmt.Errorf("%s has no goal %q; there are %s", procedure.Key, key, strings.Join(known, ", "))
		}
		goal.Outcomes, labels = append(goal.Outcomes, outcome), append(labels, procedure.Ending(outcome).Label)
	}
	goal.Label = strings.Join(labels, " or ")
	return goal, nil
}

// Chance is the probability of reaching the goal.
func (g Goal) Chance(odds ritual.Odds) (p float64) {
	for _, outcome := range slices.Compact(slices.Sorted(slices.Values(g.Outcomes))) {
		p += odds[outcome]
	}
	return p
}

// Among names a success by its outcome, where only one of those that would do can happen.
func (g Goal) Among(possible []ritual.Ending) Goal {
	possible = slices.DeleteFunc(slices.Clone(possible), func(e ritual.Ending) bool { return !slices.Contains(g.Outcomes, e.Outcome) })
	if g.Key == successKey && len(possible) == 1 {
		g.Label = possible[0].Label
	}
	return g
}

// Possible lists the endings that the odds allow, in the procedure's order and then any that it does not list.
func Possible(procedure *ritual.Procedure, odds ritual.Odds) (endings []ritual.Ending) {
	others := maps.Clone(odds)
	for _, ending := range procedure.Endings {
		if _, possible := odds[ending.Outcome]; possible {
			endings = append(endings, ending)
			delete(others, ending.Outcome)
		}
	}
	// Counts are the only outcomes that go unlisted, and the shorter is the lower.
	for _, outcome := range slices.SortedFunc(maps.Keys(others), func(a, b ritual.Outcome) int {
		return 2*(len(a)-len(b)) + strings.Compare(string(a), string(b))
	}) {
		endings = append(endings, procedure.Ending(outcome))
	}
	return endings
}
