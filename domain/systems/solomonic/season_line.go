package solomonic

import (
	"cmp"
	"slices"
	"strings"

	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/transfer"
)

// cameTo parts what a season was spent on from what came of it.
const cameTo = " → "

// Recount tells a season that has passed in a line.
func (s *Season) Recount(view record.View) string {
	title, upshot := s.title(view), s.Upshot
	switch s.State {
	case rules.CellPlanned:
		return ""
	case rules.CellBooked:
		title, upshot = cmp.Or(s.Result.Title, title), s.Result.Line
	}
	return strings.TrimSuffix(cmp.Or(title, activityOf(idle).label)+cameTo+upshot, cameTo)
}

// Recall makes the season history, which changes no totals. What was booked here stays as it was booked.
func (s *Season) Recall(line string, filling *transfer.Filling) {
	if s.State == rules.CellBooked {
		filling.Refusal = "it is booked here, and is changed only by amending it"
		return
	}
	title, upshot, _ := strings.Cut(strings.Replace(strings.Join(strings.Fields(line), " "), " -> ", cameTo, 1), cameTo)
	var task Task
	task.Default()
	if i := slices.IndexFunc(activities, func(a activity) bool {
		return record.Fold(a.label) == record.Fold(title) && !slices.ContainsFunc(a.asks, func(asked ask) bool { return asked.needed })
	}); i >= 0 {
		task.Activity = activities[i].key
	} else {
		task.Activity, task.Text = otherWork, clip(title)
	}
	if s.State != rules.CellHistory || title != s.title(filling) { // the plan says more than its title
		s.Agenda = Agenda{Tasks: []Task{task}}
	}
	s.State, s.Upshot = rules.CellHistory, clip(upshot)
	if clip(title) != title || clip(upshot) != upshot {
		s.Notes = transfer.Annotate(s.Notes, line)
	}
}
