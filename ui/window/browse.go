package window

import (
	"strings"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/ui/parts"
)

// browseScreen is a kind's list beside one record's page.
func (d *desk) browseScreen(to route) (screen, error) {
	if to.kind.Single || to.kind.Minor || to.asPlayers {
		return d.recordScreen(to)
	}
	shelf := d.shelfOf(to.kind)
	if err := shelf.freshen(); err != nil {
		return screen{}, err
	}
	if to.id == "" && shelf.count > 0 {
		to.id = shelf.row(0).ID
	}
	built, err := d.emptyScreen(to.kind, shelf), error(nil)
	if to.id != "" {
		if built, err = d.recordScreen(to); err != nil {
			return screen{}, err
		}
	}
	built.content = parts.Row(0, parts.Stretch, 2, parts.Wide(240, shelf.content), parts.Rule(), built.content)
	built.commands[newRecord] = func() { d.visit(route{place: editing, kind: to.kind}) }
	built.commands[filterList] = func() {
		d.canvas().Focus(shelf.filter)
		shelf.filter.SelectAll()
	}
	built.shown = func() {
		shelf.mark(to.id)
		if d.canvas().Focused() == nil {
			d.canvas().Focus(shelf.filter)
		}
	}
	return built, nil
}

func (d *desk) emptyScreen(kind *record.Kind, shelf *shelf) screen {
	title, about := "No "+strings.ToLower(kind.Plural)+" yet", kind.About
	if kind == campaign.EntryKind {
		title = "Nothing has happened yet"
	}
	if shelf.narrowed() {
		title, about = "Nothing matches", "Change the filter to see more."
	}
	if d.watched {
		return messageScreen(title, about)
	}
	var ways []fyne.CanvasObject
	for _, way := range d.waysToAdd(kind) {
		ways = append(ways, parts.NewButton(way.Label, nil, way.Do))
	}
	ways[0].(*parts.Button).Primary()
	return messageScreen(title, about, append(ways, parts.NewButton("Import…", nil, func() { d.askImport(kind) }))...)
}
