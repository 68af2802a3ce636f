package planner

import (
	"fmt"

	"fyne.io/fyne/v2"

	"khatam/domain/calc"
	"khatam/domain/editing"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/ui/widgets"
)

// open goes to a cell's form, by way of the activities if it has none yet.
func (s *Screen) open(cell rules.GridCell) {
	switch {
	case cell.State == rules.CellBooked:
		s.host.Painter.Open(cell.Record)
	case cell.Intent != "":
		s.host.Edit(cell.Record, nil)
	default:
		s.askActivity(cell)
	}
}

// begin saves an activity that needs nothing more said, and opens the form of any other.
func (s *Screen) begin(cell rules.GridCell, activity rules.Activity) {
	values := cell.Values(activity.Values...)
	if cell.State == rules.CellBlank && cell.Season < s.grid.Open {
		values = append(values, record.Assignment{Path: "state", Text: string(rules.CellHistory)})
	}
	switch {
	case !activity.Whole:
		s.host.Edit(cell.Record, values)
	case cell.Record != "":
		s.host.Changed(editing.Set(s.host.Campaign, cell.Record, values...))
	default:
		_, err := editing.Add(s.host.Campaign, s.seasons.Cell, values...)
		s.host.Changed(err)
	}
}

func (s *Screen) copy(cell rules.GridCell) {
	if cell.Intent != "" {
		s.place.copied = cell.Record
	}
}

func (s *Screen) paste(cell rules.GridCell) {
	if s.place.copied != "" {
		s.host.Changed(editing.FillSeasons(s.host.Campaign, s.seasons, s.place.copied, cell.Slot))
	}
}

// clear drops a plan. A season that waits to be caught up on goes on waiting.
func (s *Screen) clear(cell rules.GridCell) {
	switch {
	case cell.State == rules.CellUndecided:
		s.host.Changed(editing.Set(s.host.Campaign, cell.Record, record.Assignment{Path: "activities"}))
	case cell.Record != "" && cell.State != rules.CellBooked:
		s.host.Changed(editing.Delete(s.host.Campaign, cell.Record, false))
	}
}

// fill offers to copy a cell into the seasons after it, over whatever is planned there.
func (s *Screen) fill(cell rules.GridCell, from fyne.CanvasObject) {
	if cell.Intent == "" {
		return
	}
	var items []widgets.Item
	offer := func(label string, count, step int) {
		slots := make([]rules.Slot, count)
		for i := range slots {
			slots[i] = rules.Slot{Who: cell.Who, Season: cell.Season.PlusSeasons(step * (i + 1))}
		}
		items = append(items, widgets.Item{Label: label, Do: func() { s.host.Changed(editing.FillSeasons(s.host.Campaign, s.seasons, cell.Record, slots...)) }})
	}
	if cell.Wanting > 0 && cell.Finishes == 0 {
		offer("Until it is finished: "+calc.Count(cell.Wanting, "more season"), min(cell.Wanting, 40), 1)
	}
	offer("The next season", 1, 1)
	for _, count := range []int{2, 3, 7} {
		offer(fmt.Sprintf("The next %d seasons", count), count, 1)
	}
	offer("This season next year", 1, 4)
	for _, years := range []int{4, 9} {
		offer(fmt.Sprintf("This season for %d more years", years), years, 4)
	}
	widgets.Menu(from, items...)
}
