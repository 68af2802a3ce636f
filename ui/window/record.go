package window

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/editing"
	"khatam/domain/pages"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

func (d *desk) recordScreen(to route) (screen, error) {
	rec, err := d.Campaign.Get(to.id)
	if _, damaged := errors.AsType[campaign.DamagedError](err); damaged {
		return d.damagedScreen(to.kind), nil
	} else if err != nil {
		return screen{}, err
	}
	if to.asPlayers || d.watched {
		return d.playersScreen(to, rec)
	}
	page, err := pages.Of(d.Campaign, to.id, sheet.GM)
	if err != nil {
		return screen{}, err
	}
	commands := map[command]func(){
		editRecord:    func() { d.visit(route{place: inForm, kind: to.kind, id: to.id}) },
		recordHistory: func() { d.visit(route{place: inHistory, id: to.id}) },
		printThis:     func() { d.printRecord(to) },
	}
	actions := append(d.actionsOf(rec, page.Actions), widgets.NewButton("Edit", theme.DocumentCreateIcon(), commands[editRecord]))
	if first, ok := actions[0].(*widgets.Button); ok {
		commands[proceed] = first.Primary().OnTapped
	}
	more := d.moreOf(rec, commands)
	var menu *widgets.Button
	menu = widgets.NewButton("More", theme.MoreHorizontalIcon(), func() { widgets.Menu(menu, more...) })

	painter := d.painter
	painter.Reveal = func(secret sheet.Secret) { d.changed(editing.Reveal(d.Campaign, to.id, secret.Key, !secret.Revealed)) }
	actions = append(actions, menu)
	for _, tag := range rec.Head().TagList() {
		actions = append(actions, widgets.SmallLink(tag, func() { d.askFind(tag) }))
	}
	presets := d.presetsOf(rec.Head())
	scroll := pageScroll(painter.Header(page, actions...), d.draftNotice(to, commands[editRecord]), presets, painter.Body(page))
	return screen{content: scroll, scroll: scroll, commands: commands, offers: slices.Concat(widgets.ItemsIn(append(actions, presets)...), more)}, nil
}

// moreOf lists a record's More menu, and adds those of its lines that have a shortcut to the commands.
func (d *desk) moreOf(rec record.Record, commands map[command]func()) []widgets.Item {
	head := rec.Head()
	more := slices.Concat(d.waysToPrint(rec, commands[printThis]), []widgets.Item{{Label: "History", Do: commands[recordHistory]}}, d.waysToExport(rec))
	if head.Kind.Single {
		return more
	}
	offer := func(label string, shortcut command, do func()) {
		more, commands[shortcut] = append(more, widgets.Item{Label: label, Do: do}), do
	}
	hiding := "Hide from players"
	if head.Hidden {
		hiding = "Show to players"
	}
	more = append(more, d.lookBack(rec))
	offer("View as players", viewAsPlayers, func() { d.visit(route{place: browsing, kind: head.Kind, id: head.ID, asPlayers: true}) })
	more = append(more, widgets.Item{Label: hiding, Do: func() { d.changed(editing.Hide(d.Campaign, head.ID, !head.Hidden)) }})
	if !head.Kind.Minor {
		offer("Duplicate", duplicateRecord, func() { d.duplicate(head.ID) })
	}
	offer("Delete…", deleteRecord, func() { d.confirmDelete(rec) })
	return more
}

// lookBack offers to take a chronicle entry back, and for anything else to show what has changed.
func (d *desk) lookBack(rec record.Record) widgets.Item {
	if rec.Head().Kind == chronicle.Kind {
		return widgets.Item{Label: "Take this back…", Do: func() { d.revertEntry(rec.Head().ID) }}
	}
	return widgets.Item{Label: "What changed since…", Do: func() { d.askSince(rec) }}
}

func (d *desk) playersScreen(to route, rec record.Record) (screen, error) {
	page, err := pages.Of(d.Campaign, to.id, sheet.Players)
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
		widgets.Notice(sheet.Accent, "This is the page as players may see it.", widgets.NewButton("Back to the GM's page", nil, back)),
		painter.Header(page), painter.Body(page),
	)
	return screen{content: scroll, scroll: scroll, commands: map[command]func(){viewAsPlayers: back, printThis: func() { d.printRecord(to) }}}, nil
}

// withStarts adds to some actions each procedure that starts from a record.
func (d *desk) withStarts(rec record.Record, actions []sheet.Action) []sheet.Action {
	head := rec.Head()
	for _, procedure := range d.Campaign.Catalog.Procedures() {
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
		buttons = append(buttons, widgets.NewButton(action.Label, nil, func() { d.do(action) }))
	}
	if doer, ok := rec.(rules.QuickActor); ok {
		for _, action := range doer.QuickActions() {
			buttons = append(buttons, widgets.NewButton(action.Label, nil, func() { d.changed(editing.Do(d.Campaign, head.ID, action.Label)) }))
		}
	}
	return buttons
}

func (d *desk) draftNotice(to route, edit func()) fyne.CanvasObject {
	if _, found, _ := d.Campaign.Draft(editing.EditDraftID(to.id)); !found {
		return widgets.Gap(0)
	}
	return widgets.Notice(sheet.Caution, "Something that you typed here is not saved yet. It is kept as you left it.", widgets.NewButton("Continue editing", nil, edit))
}

func (d *desk) duplicate(id record.ID) {
	if copied, err := editing.Duplicate(d.Campaign, id); !d.Fail(err) {
		d.open(copied)
	}
}
