package planner

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/parts"
)

var stateWords = map[campaign.CellState]string{
	campaign.Blank: "nothing planned", campaign.Planned: "planned", campaign.Undecided: "undecided, and waiting to be caught up on",
	campaign.Booked: "booked", campaign.History: "history, which changed no totals",
}

// drawDetail shows the selected cell in full, with what can be done to it.
func (s *Screen) drawDetail() {
	cell, selected := s.cellAt(s.place.selected)
	if !selected {
		parts.Fill(s.detail)
		return
	}
	about := sheet.Dotted(s.nameOf(cell.Who), cell.Season.SeasonName(), stateWords[cell.State], cell.Outlook())
	parts.Fill(s.detail, parts.Row(8, parts.Top, 0, parts.Column(0, parts.Heading(cmp.Or(cell.Title, "No plan")).Lines(2), parts.Small(about)), s.buttons(cell)))
	if cell.Detail != nil {
		s.detail.Objects = append(s.detail.Objects, s.host.Painter.Body(cell.Detail()))
	}
	if len(cell.Actions) > 0 {
		s.detail.Objects = append(s.detail.Objects, parts.Small("The A key presses "+cell.Actions[0].Label+"."))
	}
	if cell.State == campaign.Blank || cell.State == campaign.Planned {
		s.detail.Objects = append(s.detail.Objects,
			parts.Small(s.grid.Assumes), parts.Small("Arrows move, Enter opens a season, F fills it across, Delete clears it, and Ctrl+C and Ctrl+V copy it."))
	}
}

func (s *Screen) nameOf(who record.ID) string {
	return s.grid.Rows[slices.IndexFunc(s.grid.Rows, func(row campaign.GridRow) bool { return row.Cells[0].Who == who })].Name
}

func (s *Screen) buttons(cell campaign.GridCell) fyne.CanvasObject {
	buttons := parts.Wrap(6)
	add := func(label string, do func()) *parts.Tap {
		chip := parts.Chip(label, do)
		buttons.Objects = append(buttons.Objects, chip)
		return chip
	}
	for _, action := range cell.Actions {
		add(action.Label, func() { s.host.Painter.Do(action) })
	}
	switch {
	case cell.State == campaign.Booked:
		add("Its page", func() { s.host.Painter.Open(cell.Record) })
	case cell.Intent != "":
		add("Edit", func() { s.open(cell) })
	case cell.State == campaign.Blank && cell.Season < s.grid.Open:
		add("Enter history…", func() { s.open(cell) })
	default:
		add("Plan it…", func() { s.open(cell) })
	}
	if cell.Intent != "" {
		add("Copy", func() { s.copy(cell) })
		var across *parts.Tap
		across = add("Fill across…", func() { s.fill(cell, across) })
	}
	if cell.State != campaign.Booked && s.place.copied != "" && s.place.copied != cell.Record {
		add("Paste", func() { s.paste(cell) })
	}
	if cell.State != campaign.Booked && cell.Intent != "" {
		add("Clear", func() { s.clear(cell) })
	}
	return buttons
}

// open goes to a cell's form, by way of the activities if it has none yet.
func (s *Screen) open(cell campaign.GridCell) {
	switch {
	case cell.State == campaign.Booked:
		s.host.Painter.Open(cell.Record)
	case cell.Intent != "":
		s.host.Edit(cell.Record, nil)
	default:
		s.askActivity(cell)
	}
}

// begin saves an activity that needs nothing more said, and opens the form of any other.
func (s *Screen) begin(cell campaign.GridCell, activity campaign.Activity) {
	values := cell.Values(activity.Values...)
	if cell.State == campaign.Blank && cell.Season < s.grid.Open {
		values = append(values, record.Assignment{Path: "state", Text: string(campaign.History)})
	}
	switch {
	case !activity.Whole:
		s.host.Edit(cell.Record, values)
	case cell.Record != "":
		s.host.Changed(s.host.Campaign.Set(cell.Record, values...))
	default:
		_, err := s.host.Campaign.Add(s.seasons.Cell, values...)
		s.host.Changed(err)
	}
}

func (s *Screen) copy(cell campaign.GridCell) {
	if cell.Intent != "" {
		s.place.copied = cell.Record
	}
}

func (s *Screen) paste(cell campaign.GridCell) {
	if s.place.copied != "" {
		s.host.Changed(s.host.Campaign.Fill(s.seasons, s.place.copied, cell.Slot))
	}
}

// clear drops a plan. A season that waits to be caught up on goes on waiting.
func (s *Screen) clear(cell campaign.GridCell) {
	switch {
	case cell.State == campaign.Undecided:
		s.host.Changed(s.host.Campaign.Set(cell.Record, record.Assignment{Path: "activities"}))
	case cell.Record != "" && cell.State != campaign.Booked:
		s.host.Changed(s.host.Campaign.Delete(cell.Record, false))
	}
}

// fill offers to copy a cell into the seasons after it, over whatever is planned there.
func (s *Screen) fill(cell campaign.GridCell, from fyne.CanvasObject) {
	if cell.Intent == "" {
		return
	}
	var items []parts.Item
	offer := func(label string, count, step int) {
		slots := make([]campaign.Slot, count)
		for i := range slots {
			slots[i] = campaign.Slot{Who: cell.Who, Season: cell.Season.PlusSeasons(step * (i + 1))}
		}
		items = append(items, parts.Item{Label: label, Do: func() { s.host.Changed(s.host.Campaign.Fill(s.seasons, cell.Record, slots...)) }})
	}
	if cell.Wanting > 0 && cell.Finishes == 0 {
		offer("Until it is finished: "+reckon.Count(cell.Wanting, "more season"), min(cell.Wanting, 40), 1)
	}
	offer("The next season", 1, 1)
	for _, count := range []int{2, 3, 7} {
		offer(fmt.Sprintf("The next %d seasons", count), count, 1)
	}
	offer("This season next year", 1, 4)
	for _, years := range []int{4, 9} {
		offer(fmt.Sprintf("This season for %d more years", years), years, 4)
	}
	parts.Menu(from, items...)
}
