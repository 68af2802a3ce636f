package planner

import (
	"cmp"

	"fyne.io/fyne/v2"

	"khatam/domain/editing"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/ui/nav"
	"khatam/ui/widgets"
)

var stateWords = map[rules.CellState]string{
	rules.CellBlank:     "nothing planned",
	rules.CellPlanned:   "planned",
	rules.CellUndecided: "undecided, and waiting to be caught up on",
	rules.CellBooked:    "booked",
	rules.CellHistory:   "history, which changed no totals",
}

// drawDetail shows the selected cell in full, with what can be done to it.
func (s *screen) drawDetail() {
	cell, selected := s.cellAt(s.place.selected)
	if !selected {
		widgets.Fill(s.detail)
		return
	}
	about := sheet.Dotted(s.nameOf(cell.Who), cell.Season.SeasonName(), stateWords[cell.State], cell.Outlook())
	heading := widgets.Column(0, widgets.Heading(cmp.Or(cell.Title, "No plan")).Lines(2), widgets.Small(about))
	widgets.Fill(s.detail, widgets.Row(8, widgets.Top, 0, heading, s.buttons(cell)))
	remedies := widgets.Wrap(6)
	for _, remedy := range cell.Remedies {
		widgets.Add(remedies, widgets.NewButton(remedy.Label, nil, func() {
			s.Nav.Changed(editing.ApplyRemedy(s.Campaign, cell.Record, remedy))
		}))
	}
	widgets.Add(s.detail, remedies)
	if cell.Detail != nil {
		widgets.Add(s.detail, nav.Painter(s.Nav).Body(cell.Detail()))
	}
	if len(cell.Actions) > 0 {
		widgets.Add(s.detail, widgets.Small("The A key presses "+cell.Actions[0].Label+"."))
	}
	if cell.State == rules.CellBlank || cell.State == rules.CellPlanned {
		widgets.Add(s.detail,
			widgets.Small(s.grid.Assumes),
			widgets.Small("Arrows move, Enter opens a season, F fills it across, "+
				"Delete clears it, and Ctrl+C and Ctrl+V copy it. Drag a plan to move it."))
	}
}

func (s *screen) nameOf(who record.ID) string { return s.grid.Rows[s.rowOf(who)].Name }

func (s *screen) buttons(cell rules.GridCell) fyne.CanvasObject {
	buttons := widgets.Wrap(6)
	for _, item := range s.itemsFor(cell, buttons) {
		widgets.Add(buttons, widgets.Chip(item.Label, item.Do))
	}
	return buttons
}

// itemsFor lists what can be done to a cell. A further menu drops from an object.
func (s *screen) itemsFor(cell rules.GridCell, from fyne.CanvasObject) (items []widgets.Item) {
	add := func(label string, do func()) { items = append(items, widgets.Item{Label: label, Do: do}) }
	for _, action := range cell.Actions {
		add(action.Label, func() { s.Nav.Do(action) })
	}
	switch {
	case cell.State == rules.CellBooked:
		add("Its page", func() { s.Nav.Open(cell.Record) })
	case cell.Intent != "":
		add("Edit", func() { s.open(cell) })
	case cell.State == rules.CellBlank && cell.Season < s.grid.Open:
		add("Enter history…", func() { s.open(cell) })
	default:
		add("Plan it…", func() { s.open(cell) })
	}
	if cell.Intent != "" {
		add("Copy", func() { s.copy(cell) })
		add("Fill across…", func() { s.fill(cell, from) })
	}
	if cell.State != rules.CellBooked && s.place.copied != "" && s.place.copied != cell.Record {
		add("Paste", func() { s.paste(cell) })
	}
	if cell.State != rules.CellBooked && cell.Intent != "" {
		add("Clear", func() { s.clear(cell) })
	}
	return items
}
