package window

import (
	"fyne.io/fyne/v2"

	"khatam/domain/record"
	"khatam/ui/planner"
	"khatam/ui/widgets"
)

func (d *desk) plannerScreen() (screen, error) {
	seasons := d.seasons()
	if seasons == nil {
		return screen{}, record.ErrGone
	}
	grid, err := planner.New(planner.Host{
		Host: d.Host, Painter: d.painter, Changed: d.changed, Print: d.askPrint,
		Edit: func(id record.ID, start []record.Assignment) {
			d.visit(route{place: inForm, kind: seasons.Cell, id: id, start: &start})
			// The cell has said whose season it is, and which.
			if focused, isObject := d.canvas().Focused().(fyne.CanvasObject); isObject && widgets.LabelOf(focused) == "who" {
				widgets.FocusNamed(d.canvas(), d.screen.content, "activities.1.activity")
			}
		},
	}, seasons, &d.plannerPlace)
	return screen{content: grid.Content, shown: grid.Shown, leave: grid.Leave, commands: map[command]func(){proceed: grid.Book, printThis: grid.Print}}, err
}

func (d *desk) bookSeason() { d.visit(route{place: inRitual, procedure: d.seasons().Book}) }
