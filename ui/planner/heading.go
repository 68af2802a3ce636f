package planner

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"khatam/domain/calc"
	"khatam/domain/editing"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/widgets"
)

func (s *Screen) drawHeading(view record.View) {
	first, open := s.place.first, s.grid.Open
	widgets.Fill(s.heading, widgets.Row(6, widgets.Middle, 4, widgets.Title("Seasons").Sized(21),
		widgets.IconButton("A year earlier", theme.NavigateBackIcon(), func() { s.turnTo(first.PlusSeasons(-4)) }),
		widgets.NewButton("Now", nil, func() { s.turnTo(open) }).As(widget.LowImportance),
		widgets.IconButton("A year later", theme.NavigateNextIcon(), func() { s.turnTo(first.PlusSeasons(4)) }),
		widgets.Wrap(0, s.conflictLink()),
		widgets.NewButton("Add a row…", theme.ContentAddIcon(), s.askRow).As(widget.LowImportance),
		widgets.NewButton("Print", theme.DocumentPrintIcon(), s.Print).As(widget.LowImportance),
		widgets.NewButton("Book "+open.SeasonName(), theme.ConfirmIcon(), s.Book).Primary().Allowed(len(s.grid.Rows) > 0)))
	widgets.Fill(s.notices)
	if today := view.Today().SeasonStart(); open < today && len(s.grid.Rows) > 0 {
		s.notices.Objects = append(s.notices.Objects, widgets.Notice(sheet.Caution, fmt.Sprintf("It is %s, and the seasons from %s are not booked.", today.SeasonName(), open.SeasonName()),
			widgets.Link("Skip them", func() {
				s.place.first = today
				s.host.Changed(editing.Set(s.host.Campaign, rules.SettingsID, record.Assignment{Path: "open-season", Text: today.String()}))
			})))
	}
	behind := widgets.Wrap(12)
	for _, action := range s.seasons.Behind(view) {
		behind.Objects = append(behind.Objects, widgets.SmallLink(action.Label, func() { s.host.Painter.Do(action) }))
	}
	s.notices.Objects = append(s.notices.Objects, behind)
}

// conflictLink counts the cells that need a look, and leads to each in turn.
func (s *Screen) conflictLink() fyne.CanvasObject {
	var troubled []rules.Slot
	for i := range s.grid.Seasons {
		for _, row := range s.grid.Rows {
			if cell := row.Cells[i]; len(cell.Objections)+len(cell.Warnings) > 0 {
				troubled = append(troubled, cell.Slot)
			}
		}
	}
	if len(troubled) == 0 {
		return widgets.Gap(0)
	}
	words := widgets.Small(calc.Count(len(troubled), "season") + " to look at").In(sheet.Caution)
	return widgets.NewTap("Next conflict", widgets.Tinted(sheet.Caution, 8, 3, words), func() {
		s.choose(troubled[(slices.Index(troubled, s.place.selected)+1)%len(troubled)])
	})
}

func (s *Screen) askRow() {
	var who record.ID
	s.host.Ask(form.Question{
		Title: "Add a row", Action: "Add it",
		Form:  record.Listed{record.LinkTo("who", "Who", &who, s.seasons.RowKinds...).Needed()},
		Below: widgets.Small("They then age each Winter. To take a row away, untick “Has a row in Seasons” on their form."),
		Do: func() error {
			return editing.Set(s.host.Campaign, who, record.Assignment{Path: "seasons", Text: "yes"})
		},
		Then: func() { s.host.Changed(nil) },
	})
}
