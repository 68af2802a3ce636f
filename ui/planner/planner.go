// Package planner is the grid of characters by seasons, for any system that has seasons.
package planner

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"khatam/domain/calendar"
	"khatam/domain/printing"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/page"
	"khatam/ui/style"
	"khatam/ui/widgets"
)

// Host is what the planner needs from the window.
type Host struct {
	form.Host
	Painter page.Painter
	// Edit opens the form of a cell, or with no id that of a new one.
	Edit func(id record.ID, start []record.Assignment)
	// Changed follows any write.
	Changed func(error)
	Print   func(printing.Printout)
}

// Place is where the GM is in the grid. It outlasts the screen.
type Place struct {
	first, open calendar.Date
	selected    rules.Slot
	copied      record.ID
	rows        int
	offset      float32
}

// Select makes the planner open on a slot.
func (p *Place) Select(slot rules.Slot) { p.first, p.selected = slot.Season, slot }

// Screen shows the grid, and under it the selected cell.
type Screen struct {
	Content fyne.CanvasObject

	host    Host
	seasons *rules.Seasons
	place   *Place
	grid    rules.Grid

	heading, notices, columns, lattice, detail *fyne.Container
	scroll                                     *widgets.Scroll
	taps                                       map[rules.Slot]*widgets.Tap
}

// The widths of the names and, at the least, of a season.
const (
	nameWidth = 104
	cellWidth = 116
)

// rowsAtOnce is how many characters are drawn before the GM asks for more.
const rowsAtOnce = 40

// New shows the planner.
func New(host Host, seasons *rules.Seasons, place *Place) (*Screen, error) {
	s := &Screen{
		host: host, seasons: seasons, place: place,
		heading: widgets.Inset(14, 7), notices: widgets.Column(4), columns: widgets.Inset(14, 3), lattice: widgets.Column(4), detail: widgets.Column(8),
	}
	s.scroll = widgets.NewScroll(widgets.Inset(14, 3, s.lattice))
	s.Content = widgets.Frame(4, s.heading, widgets.Inset(14, 0, s.notices), s.columns, widgets.Rule(),
		widgets.Split(0.36, s.scroll, widgets.On(style.Panel, widgets.NewScroll(widgets.Inset(14, 8, s.detail)))))
	return s, s.load()
}

// count is how many seasons fit beside the sidebar.
func (s *Screen) count() int {
	const beside = 184 + 28 + nameWidth
	return max(4, min(20, int((s.canvas().Size().Width-beside)/(cellWidth+4))))
}

func (s *Screen) canvas() fyne.Canvas { return s.host.Window.Canvas() }

func (s *Screen) load() error {
	view := s.host.Campaign.View()
	open := rules.OpenSeason(view)
	s.place.first = cmp.Or(s.place.first, open)
	if open != s.place.open && open > s.place.first.PlusSeasons(s.count()/2) { // the grid follows the bookings
		s.place.first = open.PlusSeasons(-1)
	}
	s.place.open = open
	s.grid = s.seasons.Forecast(view, s.place.first, s.count())
	if _, shown := s.cellAt(s.place.selected); !shown && len(s.grid.Rows) > 0 {
		row := max(0, s.rowOf(s.place.selected.Who))
		s.place.selected = s.grid.Rows[row].Cells[max(0, slices.Index(s.grid.Seasons, s.grid.Open))].Slot
	}
	s.drawHeading(view)
	s.drawGrid()
	s.drawDetail()
	return view.Err()
}

// rowOf gives −1 for someone with no row.
func (s *Screen) rowOf(who record.ID) int {
	return slices.IndexFunc(s.grid.Rows, func(row rules.GridRow) bool { return row.Cells[0].Who == who })
}

func (s *Screen) cellAt(slot rules.Slot) (rules.GridCell, bool) {
	for _, row := range s.grid.Rows {
		if i := slices.IndexFunc(row.Cells, func(cell rules.GridCell) bool { return cell.Slot == slot }); i >= 0 {
			return row.Cells[i], true
		}
	}
	return rules.GridCell{}, false
}

// Shown puts the keyboard on the selected cell.
func (s *Screen) Shown() {
	s.scroll.ScrollTo(s.place.offset)
	if tap := s.taps[s.place.selected]; tap != nil {
		s.canvas().Focus(tap)
	}
}

// Leave notes how far the grid is scrolled.
func (s *Screen) Leave() { s.place.offset = s.scroll.Offset() }

// turnTo shows the seasons from another first one.
func (s *Screen) turnTo(first calendar.Date) {
	s.place.first, s.place.offset = first, s.scroll.Offset()
	s.host.Fail(s.load())
	widgets.Reflow(s.canvas())
	s.Shown()
}

// Book begins the booking of the open season.
func (s *Screen) Book() { s.host.Painter.Do(sheet.Action{Procedure: s.seasons.Book.Key}) }

// Print offers the seasons on show.
func (s *Screen) Print() {
	s.host.Print(printing.SeasonPlan(s.host.Campaign, s.seasons, s.place.first, len(s.grid.Seasons)))
}
