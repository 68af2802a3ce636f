package planner

import (
	"fmt"

	"fyne.io/fyne/v2"

	"khatam/domain/calc"
	"khatam/domain/editing"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/ui/nav"
	"khatam/ui/widgets"
)

// open goes to a cell's form, by way of the activities if it has none yet.
func (s *screen) open(cell rules.GridCell) {
	switch {
	case cell.State == rules.CellBooked:
		s.Nav.Open(cell.Record)
	case cell.Intent != "":
		s.edit(cell.Record, nil)
	default:
		s.askActivity(cell)
	}
}

// begin saves an activity that needs nothing more said, and opens the form of any other.
func (s *screen) begin(cell rules.GridCell, activity rules.Activity) {
	values := cell.Values(activity.Values...)
	if cell.State == rules.CellBlank && cell.Season < s.grid.Open {
		values = append(values, record.Assignment{Path: "state", Text: string(rules.CellHistory)})
	}
	if activity.Whole {
		s.Nav.Changed(editing.PlanSeason(s.Campaign, s.seasons, cell.Record, values...))
	} else {
		s.edit(cell.Record, values)
	}
}

// edit opens the form of a cell, or with no id that of a new one.
func (s *screen) edit(id record.ID, start []record.Assignment) {
	s.Nav.Visit(nav.Route{Place: nav.Editor, Kind: s.seasons.Cell, ID: id, Start: &start})
	// The cell has said whose season it is, and which.
	if focused, isObject := s.Canvas().Focused().(fyne.CanvasObject); isObject && widgets.LabelOf(focused) == "who" {
		widgets.FocusNamed(s.Canvas(), s.Canvas().Content(), "activities.1.activity")
	}
}

func (s *screen) copy(cell rules.GridCell) {
	if cell.Intent != "" {
		s.place.copied = cell.Record
	}
}

func (s *screen) paste(cell rules.GridCell) {
	if s.place.copied != "" {
		s.Nav.Changed(editing.FillSeasons(s.Campaign, s.seasons, s.place.copied, cell.Slot))
	}
}

// clear drops a plan. A season that waits to be caught up on goes on waiting.
func (s *screen) clear(cell rules.GridCell) {
	switch {
	case cell.State == rules.CellUndecided:
		s.Nav.Changed(editing.Set(s.Campaign, cell.Record, record.Assignment{Path: "activities"}))
	case cell.Record != "" && cell.State != rules.CellBooked:
		s.Nav.Changed(editing.Delete(s.Campaign, cell.Record, false))
	}
}

// fill offers to copy a cell into the seasons after it, over whatever is planned there.
func (s *screen) fill(cell rules.GridCell, from fyne.CanvasObject) {
	if cell.Intent == "" {
		return
	}
	const mostFilled = 10 * seasonsInYear
	var items []widgets.Item
	offer := func(label string, count, step int) {
		slots := make([]rules.Slot, count)
		for i := range slots {
			slots[i] = rules.Slot{Who: cell.Who, Season: cell.Season.PlusSeasons(step * (i + 1))}
		}
		fill := func() { s.Nav.Changed(editing.FillSeasons(s.Campaign, s.seasons, cell.Record, slots...)) }
		items = append(items, widgets.Item{Label: label, Do: fill})
	}
	if cell.Wanting > 0 && cell.Finishes == 0 {
		offer("Until it is finished: "+calc.Count(cell.Wanting, "more season"), min(cell.Wanting, mostFilled), 1)
	}
	offer("The next season", 1, 1)
	for _, count := range []int{2, 3, 7} {
		offer(fmt.Sprintf("The next %d seasons", count), count, 1)
	}
	offer("This season next year", 1, seasonsInYear)
	for _, years := range []int{4, 9} {
		offer(fmt.Sprintf("This season for %d more years", years), years, seasonsInYear)
	}
	widgets.Menu(from, items...)
}
