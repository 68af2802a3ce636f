// Package planner is the grid of characters by seasons, for any system that has seasons.
package planner

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/look"
	"khatam/ui/page"
	"khatam/ui/parts"
)

// Host is what the planner needs from the window.
type Host struct {
	form.Host
	Painter page.Painter
	// Edit opens the form of a cell, or with no id that of a new one.
	Edit func(id record.ID, start []record.Assignment)
	// Changed follows any write.
	Changed func(error)
	Print   func(campaign.Printout)
}

// Place is where the GM is in the grid. It outlasts the screen.
type Place struct {
	first, open calendar.Date
	selected    campaign.Slot
	copied      record.ID
	rows        int
	offset      float32
}

// Select makes the planner open on a slot.
func (p *Place) Select(slot campaign.Slot) { p.first, p.selected = slot.Season, slot }

// Screen shows the grid, and under it the selected cell.
type Screen struct {
	Content fyne.CanvasObject

	host    Host
	seasons *campaign.Seasons
	place   *Place
	grid    campaign.Grid

	heading, notices, columns, lattice, detail *fyne.Container
	scroll                                     *parts.Scroll
	taps                                       map[campaign.Slot]*parts.Tap
}

// The widths of the names and, at the least, of a season.
const (
	nameWidth = 104
	cellWidth = 116
)

// rowsAtOnce is how many characters are drawn before the GM asks for more.
const rowsAtOnce = 40

// New shows the planner.
func New(host Host, seasons *campaign.Seasons, place *Place) (*Screen, error) {
	s := &Screen{
		host: host, seasons: seasons, place: place,
		heading: parts.Inset(14, 7), notices: parts.Column(4), columns: parts.Inset(14, 3), lattice: parts.Column(4), detail: parts.Column(8),
	}
	s.scroll = parts.NewScroll(parts.Inset(14, 3, s.lattice))
	s.Content = parts.Frame(4, s.heading, parts.Inset(14, 0, s.notices), s.columns, parts.Rule(),
		parts.Split(0.36, s.scroll, parts.On(look.Panel, parts.NewScroll(parts.Inset(14, 8, s.detail)))))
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
	open := campaign.OpenSeason(view)
	s.place.first = cmp.Or(s.place.first, open)
	if open != s.place.open && open > s.place.first.PlusSeasons(s.count()/2) { // the grid follows the bookings
		s.place.first = open.PlusSeasons(-1)
	}
	s.place.open = open
	s.grid = s.seasons.Forecast(view, s.place.first, s.count())
	if _, shown := s.cellAt(s.place.selected); !shown && len(s.grid.Rows) > 0 {
		row := max(0, slices.IndexFunc(s.grid.Rows, func(row campaign.GridRow) bool { return row.Cells[0].Who == s.place.selected.Who }))
		s.place.selected = s.grid.Rows[row].Cells[max(0, slices.Index(s.grid.Seasons, s.grid.Open))].Slot
	}
	s.drawHeading(view)
	s.drawGrid()
	s.drawDetail()
	return view.Err()
}

func (s *Screen) cellAt(slot campaign.Slot) (campaign.GridCell, bool) {
	for _, row := range s.grid.Rows {
		if i := slices.IndexFunc(row.Cells, func(cell campaign.GridCell) bool { return cell.Slot == slot }); i >= 0 {
			return row.Cells[i], true
		}
	}
	return campaign.GridCell{}, false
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
	parts.Reflow(s.canvas())
	s.Shown()
}

// Book begins the booking of the open season.
func (s *Screen) Book() { s.host.Painter.Do(sheet.Action{Procedure: s.seasons.Book.Key}) }

// Print offers the seasons on show.
func (s *Screen) Print() {
	s.host.Print(s.host.Campaign.SeasonPlan(s.seasons, s.place.first, len(s.grid.Seasons)))
}

func (s *Screen) drawHeading(view record.View) {
	first, open := s.place.first, s.grid.Open
	parts.Fill(s.heading, parts.Row(6, parts.Middle, 4, parts.Title("Seasons").Sized(21),
		parts.IconButton("A year earlier", theme.NavigateBackIcon(), func() { s.turnTo(first.PlusSeasons(-4)) }),
		parts.NewButton("Now", nil, func() { s.turnTo(open) }).As(widget.LowImportance),
		parts.IconButton("A year later", theme.NavigateNextIcon(), func() { s.turnTo(first.PlusSeasons(4)) }),
		parts.Wrap(0, s.conflictLink()),
		parts.NewButton("Add a row…", theme.ContentAddIcon(), s.askRow).As(widget.LowImportance),
		parts.NewButton("Print", theme.DocumentPrintIcon(), s.Print).As(widget.LowImportance),
		parts.NewButton("Book "+open.SeasonName(), theme.ConfirmIcon(), s.Book).Primary().Allowed(len(s.grid.Rows) > 0)))
	parts.Fill(s.notices)
	if today := view.Today().SeasonStart(); open < today && len(s.grid.Rows) > 0 {
		s.notices.Objects = append(s.notices.Objects, parts.Notice(sheet.Caution, fmt.Sprintf("It is %s, and the seasons from %s are not booked.", today.SeasonName(), open.SeasonName()),
			parts.Link("Skip them", func() {
				s.place.first = today
				s.host.Changed(s.host.Campaign.Set(campaign.SettingsID, record.Assignment{Path: "open-season", Text: today.String()}))
			})))
	}
	behind := parts.Wrap(12)
	for _, action := range s.seasons.Behind(view) {
		behind.Objects = append(behind.Objects, parts.SmallLink(action.Label, func() { s.host.Painter.Do(action) }))
	}
	s.notices.Objects = append(s.notices.Objects, behind)
}

// conflictLink counts the cells that need a look, and leads to each in turn.
func (s *Screen) conflictLink() fyne.CanvasObject {
	var troubled []campaign.Slot
	for i := range s.grid.Seasons {
		for _, row := range s.grid.Rows {
			if cell := row.Cells[i]; len(cell.Objections)+len(cell.Warnings) > 0 {
				troubled = append(troubled, cell.Slot)
			}
		}
	}
	if len(troubled) == 0 {
		return parts.Gap(0)
	}
	words := parts.Small(reckon.Count(len(troubled), "season") + " to look at").In(sheet.Caution)
	return parts.NewTap("Next conflict", parts.Tinted(sheet.Caution, 8, 3, words), func() {
		s.choose(troubled[(slices.Index(troubled, s.place.selected)+1)%len(troubled)])
	})
}

func (s *Screen) askRow() {
	var who record.ID
	s.host.Ask(form.Question{
		Title: "Add a row", Action: "Add it",
		Form:  record.Listed{record.LinkTo("who", "Who", &who, s.seasons.RowKinds...).Needed()},
		Below: parts.Small("They then age each Winter. To take a row away, untick “Has a row in Seasons” on their form."),
		Do:    func() error { return s.host.Campaign.Set(who, record.Assignment{Path: "seasons", Text: "yes"}) },
		Then:  func() { s.host.Changed(nil) },
	})
}
