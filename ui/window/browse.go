package window

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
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
	ways := parts.Wrap(8)
	parts.Show(ways, !d.watched)
	for _, way := range d.waysToAdd(kind) {
		ways.Objects = append(ways.Objects, parts.NewButton(way.Label, nil, way.Do))
	}
	ways.Objects = append(ways.Objects, parts.NewButton("Import…", nil, func() { d.askImport(kind) }))
	ways.Objects[0].(*parts.Button).Primary()
	content := parts.Column(12, parts.Gap(90), parts.Title(title), parts.Body(about).In(sheet.Faint), ways)
	return screen{content: pageScroll(parts.Narrow(440, content)), commands: map[command]func(){}}
}

func (d *desk) recordScreen(to route) (screen, error) {
	rec, err := d.campaign.Get(to.id)
	if _, damaged := errors.AsType[campaign.DamagedError](err); damaged {
		return d.damagedScreen(to.kind), nil
	} else if err != nil {
		return screen{}, err
	}
	if to.asPlayers || d.watched {
		return d.playersScreen(to, rec)
	}
	page, err := d.campaign.Page(to.id, sheet.GM)
	if err != nil {
		return screen{}, err
	}
	commands := map[command]func(){
		editRecord:    func() { d.visit(route{place: editing, kind: to.kind, id: to.id}) },
		recordHistory: func() { d.visit(route{place: history, id: to.id}) },
		printThis:     func() { d.printRecord(to) },
	}
	actions := append(d.actionsOf(rec, page.Actions), parts.NewButton("Edit", theme.DocumentCreateIcon(), commands[editRecord]))
	if first, ok := actions[0].(*parts.Button); ok {
		commands[proceed] = first.Primary().OnTapped
	}
	more := append(d.waysToPrint(rec, commands[printThis]), parts.Item{Label: "History", Do: commands[recordHistory]})
	more = append(more, d.waysToExport(rec)...)
	if !to.kind.Single {
		commands[deleteRecord] = func() { d.confirmDelete(rec) }
		commands[viewAsPlayers] = func() { d.visit(route{place: browsing, kind: to.kind, id: to.id, asPlayers: true}) }
		hidden, hiding := rec.Head().Hidden, "Hide from players"
		if hidden {
			hiding = "Show to players"
		}
		more = append(more,
			d.lookBack(rec),
			parts.Item{Label: "View as players", Do: commands[viewAsPlayers]},
			parts.Item{Label: hiding, Do: func() { d.changed(d.campaign.Hide(to.id, !hidden)) }},
		)
		if !to.kind.Minor {
			commands[duplicateRecord] = func() { d.duplicate(to.id) }
			more = append(more, parts.Item{Label: "Duplicate", Do: commands[duplicateRecord]})
		}
		more = append(more, parts.Item{Label: "Delete…", Do: commands[deleteRecord]})
	}
	var menu *parts.Button
	menu = parts.NewButton("More", theme.MoreHorizontalIcon(), func() { parts.Menu(menu, more...) })

	painter := d.painter
	painter.Reveal = func(secret sheet.Secret) { d.changed(d.campaign.Reveal(to.id, secret.Key, !secret.Revealed)) }
	actions = append(actions, menu)
	for _, tag := range rec.Head().TagList() {
		actions = append(actions, parts.SmallLink(tag, func() { d.askFind(tag) }))
	}
	presets := d.presetsOf(rec.Head())
	scroll := pageScroll(painter.Header(page, actions...), d.draftNotice(to, commands[editRecord]), presets, painter.Body(page))
	return screen{content: scroll, scroll: scroll, commands: commands, offers: slices.Concat(parts.ItemsIn(append(actions, presets)...), more)}, nil
}

// lookBack offers to take a chronicle entry back, and for anything else to show what has changed.
func (d *desk) lookBack(rec record.Record) parts.Item {
	if rec.Head().Kind == campaign.EntryKind {
		return parts.Item{Label: "Take this back…", Do: func() { d.revertEntry(rec.Head().ID) }}
	}
	return parts.Item{Label: "What changed since…", Do: func() { d.askSince(rec) }}
}

func (d *desk) playersScreen(to route, rec record.Record) (screen, error) {
	page, err := d.campaign.Page(to.id, sheet.Players)
	if errors.Is(err, campaign.ErrHidden) {
		page = sheet.Page{Title: "Hidden", Subtitle: "Players see nothing of this " + strings.ToLower(rec.Head().Kind.Name) + "."}
	} else if err != nil {
		return screen{}, err
	}
	if d.watched {
		scroll := pageScroll(d.painter.Header(page), d.painter.Body(page))
		return screen{content: scroll, scroll: scroll, commands: map[command]func(){}}, nil
	}
	back := func() { d.replace(route{place: browsing, kind: to.kind, id: to.id}) }
	painter := d.painter
	painter.Open, painter.Do = nil, nil
	scroll := pageScroll(
		parts.Notice(sheet.Accent, "This is the page as players may see it.", parts.NewButton("Back to the GM's page", nil, back)),
		painter.Header(page), painter.Body(page),
	)
	return screen{content: scroll, scroll: scroll, commands: map[command]func(){viewAsPlayers: back, printThis: func() { d.printRecord(to) }}}, nil
}

// withStarts adds to some actions each procedure that starts from a record.
func (d *desk) withStarts(rec record.Record, actions []sheet.Action) []sheet.Action {
	head := rec.Head()
	for _, procedure := range d.campaign.Catalog.Procedures() {
		for _, start := range procedure.Starts {
			if start.Kind == head.Kind.Key {
				actions = append(actions, sheet.Action{Label: start.Label, Procedure: procedure.Key}.With(start.Path, string(head.ID)))
			}
		}
	}
	return actions
}

// actionsOf gives a button for each of the page's own actions, each procedure that starts from the
// record, and each of its deeds.
func (d *desk) actionsOf(rec record.Record, actions []sheet.Action) (buttons []fyne.CanvasObject) {
	head := rec.Head()
	for _, action := range d.withStarts(rec, actions) {
		buttons = append(buttons, parts.NewButton(action.Label, nil, func() { d.do(action) }))
	}
	if doer, ok := rec.(campaign.Doer); ok {
		for _, deed := range doer.Deeds() {
			buttons = append(buttons, parts.NewButton(deed.Label, nil, func() { d.changed(d.campaign.Do(head.ID, deed.Label)) }))
		}
	}
	return buttons
}

func (d *desk) draftNotice(to route, edit func()) fyne.CanvasObject {
	if _, found, _ := d.campaign.Draft(campaign.EditDraftID(to.id)); !found {
		return parts.Gap(0)
	}
	return parts.Notice(sheet.Caution, "Something that you typed here is not saved yet. It is kept as you left it.", parts.NewButton("Continue editing", nil, edit))
}

func (d *desk) duplicate(id record.ID) {
	if copied, err := d.campaign.Duplicate(id); !d.Fail(err) {
		d.open(copied)
	}
}

func (d *desk) confirmDelete(rec record.Record) {
	const named = 15
	head := rec.Head()
	linking, err := d.campaign.List(campaign.Query{LinkingTo: head.ID})
	if d.Fail(err) {
		return
	}
	body, action := parts.Column(8, parts.Body("Nothing links to it.")), "Delete"
	if len(linking) > 0 {
		var linkers sheet.Table
		for _, row := range linking[:min(len(linking), named)] {
			kind, _ := d.campaign.Catalog.Kind(row.Kind)
			linkers.Row(sheet.Words(row.Name), sheet.Words(kind.Name).In(sheet.Faint))
		}
		if len(linking) > named {
			linkers.Row(sheet.Words(fmt.Sprintf("and %d more", len(linking)-named)).In(sheet.Faint), sheet.Cell{})
		}
		parts.Fill(body, parts.Body("These records link to it. They stay, but lose those links, and any line of a list that is about it:"), d.painter.Block(linkers))
		action = "Delete and clear the links"
	}
	body.Objects = append(body.Objects, parts.Small("The chronicle keeps its name, and Undo brings everything back."))
	parts.Confirm(d.canvas(), "Delete "+head.Name+"?", body, action, func() { d.changed(d.campaign.Delete(head.ID, len(linking) > 0)) })
}
