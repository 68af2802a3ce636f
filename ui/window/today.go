package window

import (
	"cmp"
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/agenda"
	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/library"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// Today looks so far ahead, and lists so many matters on a card until the GM asks for more.
const (
	dueHorizon   = 2 * calendar.Year
	mattersShown = 8
)

func (d *desk) todayScreen(to route) (screen, error) {
	date, most := d.settings.Date, max(mattersShown, to.more)
	pressing, errPressing := agenda.List(d.Campaign, 0, date, most+1, d.audience())
	coming, errComing := agenda.List(d.Campaign, date+1, date.Plus(dueHorizon), most+1, d.audience())
	latest, errLatest := d.latestCard()
	if err := errors.Join(errPressing, errComing, errLatest); err != nil {
		return screen{}, err
	}
	attention, ahead := d.matterCard("Needs attention", pressing, most), d.matterCard("Coming up", coming, most)
	shown, advances := []*fyne.Container{attention, ahead}, []fyne.CanvasObject(nil)
	if !d.watched {
		unfinished, errUnfinished := d.unfinishedCard()
		prepared, errPrepared := d.preparedCard()
		stocked, errStocked := library.Kinds(d.window.Files.World)
		if err := errors.Join(errUnfinished, errPrepared, errStocked); err != nil {
			return screen{}, err
		}
		shown, advances = []*fyne.Container{unfinished, prepared, attention, d.seasonsCard(), ahead}, d.advanceButtons()
		for _, system := range d.systems() {
			shown = append(shown, d.systemCard(system, stocked))
		}
	}
	cards := widgets.Masonry(380, 10)
	for _, card := range append(shown, latest) {
		if card != nil {
			cards.Objects = append(cards.Objects, card)
		}
	}
	var notes sheet.Page
	notes.AddWide("Notes", sheet.Builder{View: d.Campaign.View(), Audience: d.audience()}.Read(d.settings).Notes("notes")...)
	cards.Objects = append(cards.Objects, d.painter.Body(notes).Objects...)
	scroll := pageScroll(d.painter.Header(sheet.Page{Title: date.String(), Subtitle: d.settings.Name}, advances...), cards)
	return screen{content: scroll, scroll: scroll, shown: func() {
		if d.canvas().Focused() == nil {
			widgets.FocusFirst(d.canvas(), cards)
		}
	}}, nil
}

// listCard is nil for no lines.
func listCard(title string, lines []fyne.CanvasObject) *fyne.Container {
	if len(lines) == 0 {
		return nil
	}
	return widgets.Card(title, widgets.Column(7, lines...))
}

func (d *desk) latestCard() (*fyne.Container, error) {
	latest, err := d.Campaign.List(campaign.Query{Kinds: []string{chronicle.Kind.Key}, SortBy: "date", Descending: true, Limit: 6, Public: d.watched})
	var lines []fyne.CanvasObject
	for _, row := range latest {
		if d.knows(row.ID) {
			lines = append(lines, widgets.Column(0, widgets.Wrap(0, widgets.Link(row.Name, func() { d.open(row.ID) })), widgets.Small(row.Summary)))
		}
	}
	return listCard("Lately in the chronicle", lines), err
}

func (d *desk) unfinishedCard() (*fyne.Container, error) {
	drafts, err := d.Campaign.Drafts()
	var lines []fyne.CanvasObject
	for _, draft := range drafts {
		resume := widgets.NewButton("Continue", nil, func() { d.resume(draft) }).Primary()
		resume.Label = "Continue " + draft.Title
		discard := widgets.IconButton("Discard "+draft.Title, theme.DeleteIcon(), func() {
			widgets.Confirm(d.canvas(), "Discard this?", widgets.Body(draft.Title+" is dropped, and no record changes."), "Discard it", func() {
				d.changed(d.Campaign.Discard(draft.ID))
			})
		})
		lines = append(lines, widgets.Row(6, widgets.Middle, 0, widgets.Body(draft.Title), resume, discard))
	}
	return listCard("Unfinished", lines), err
}

func (d *desk) resume(draft campaign.Draft) {
	if draft.Sort == campaign.FormDraft {
		d.visit(route{place: inForm, draft: draft.ID})
	} else {
		d.visit(route{place: inRitual, draft: draft.ID})
	}
}

// seasonsCard names the seasons that wait, and what everyone does in the open one.
func (d *desk) seasonsCard() *fyne.Container {
	seasons, view := d.seasons(), d.Campaign.View()
	if seasons == nil {
		return nil
	}
	var lines, cells []fyne.CanvasObject
	if open := agenda.Unbooked(d.Campaign, d.settings.Date); open != 0 {
		lines = append(lines, widgets.Row(6, widgets.Middle, 0, widgets.Body(open.SeasonName()+" is over."), widgets.NewButton("Book it", nil, d.bookSeason).Primary()))
	}
	behind, rows := seasons.Behind(view), seasons.Underway(view)
	for _, action := range behind[:min(len(behind), mattersShown)] {
		lines = append(lines, widgets.Wrap(0, widgets.Link(action.Label, func() { d.do(action) })))
	}
	for _, row := range rows[:min(len(rows), 12)] {
		plan := widgets.Body(cmp.Or(row.Cells[0].Title, "No plan yet")).Sized(13)
		if row.Cells[0].Title == "" {
			plan.In(sheet.Caution)
		}
		cells = append(cells, widgets.Body(row.Name).Sized(13).In(sheet.Faint), widgets.NewTap("The season of "+row.Name, plan, func() {
			d.plannerPlace.Select(row.Cells[0].Slot)
			d.visit(route{place: planning})
		}))
	}
	if len(cells) > 0 {
		lines = append(lines, widgets.Table(2, cells...))
	}
	return listCard("The work of "+rules.OpenSeason(view).SeasonName(), lines)
}

// systemCard offers a system's commonest procedures and kinds, which it lists first, and its part of the library.
func (d *desk) systemCard(system *rules.System, stocked []string) *fyne.Container {
	var procedures, kinds, shelves []widgets.Item
	for _, procedure := range system.Procedures {
		procedures = append(procedures, widgets.Item{Label: procedure.Name, Do: func() { d.visit(route{place: inRitual, procedure: procedure}) }})
	}
	for _, kind := range listed(system) {
		kinds = append(kinds, widgets.Item{Label: "+ " + kind.Name, Do: func() { d.visit(route{place: inForm, kind: kind}) }})
		if slices.Contains(stocked, kind.Key) {
			shelves = append(shelves, widgets.Item{Label: kind.Plural, Do: func() { d.askStock(kind) }})
		}
	}
	adding := widgets.Few(12, 4, "More kinds of "+system.Name, widgets.SmallLink, kinds)
	if len(shelves) > 0 {
		var library *widgets.Tap
		library = widgets.SmallLink("From the library…", func() { widgets.Menu(library, shelves...) }).Named("The library of " + system.Name)
		adding.Objects = append(adding.Objects, library)
	}
	return widgets.Card(system.Name, widgets.Few(6, 4, "More rituals of "+system.Name, widgets.Chip, procedures), adding)
}
