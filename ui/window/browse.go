package window

import (
	"strings"

	"fyne.io/fyne/v2"

	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/ui/widgets"
)

// browseScreen is a kind's list beside one record's page.
func (d *desk) browseScreen(to route) (screen, error) {
	if to.kind.Single || to.kind.Minor || to.asPlayers {
		return d.recordScreen(to)
	}
	list := d.listOf(to.kind)
	if err := list.freshen(); err != nil {
		return screen{}, err
	}
	if to.id == "" && list.count > 0 {
		to.id = list.row(0).ID
	}
	built, err := d.emptyScreen(to.kind, list), error(nil)
	if to.id != "" {
		if built, err = d.recordScreen(to); err != nil {
			return screen{}, err
		}
	}
	built.content = widgets.Row(0, widgets.Stretch, 2, widgets.Wide(240, list.content), widgets.Rule(), built.content)
	built.commands[newRecord] = func() { d.visit(route{place: inForm, kind: to.kind}) }
	built.commands[filterList] = func() {
		d.canvas().Focus(list.filter)
		list.filter.SelectAll()
	}
	built.shown = func() {
		list.mark(to.id)
		if d.canvas().Focused() == nil {
			d.canvas().Focus(list.filter)
		}
	}
	return built, nil
}

func (d *desk) emptyScreen(kind *record.Kind, list *recordList) screen {
	title, about := "No "+strings.ToLower(kind.Plural)+" yet", kind.About
	if kind == chronicle.Kind {
		title = "Nothing has happened yet"
	}
	if list.narrowed() {
		title, about = "Nothing matches", "Change the filter to see more."
	}
	if d.watched {
		return messageScreen(title, about)
	}
	var ways []fyne.CanvasObject
	for _, way := range d.waysToAdd(kind) {
		ways = append(ways, widgets.NewButton(way.Label, nil, way.Do))
	}
	ways[0].(*widgets.Button).Primary()
	return messageScreen(title, about, append(ways, widgets.NewButton("Import…", nil, func() { d.askImport(kind) }))...)
}
