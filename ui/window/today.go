package window

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/parts"
)

// dueHorizon is how far ahead Today looks.
const dueHorizon = 2 * calendar.Year

func (d *desk) todayScreen() (screen, error) {
	date := d.settings.Date
	drafts, errDrafts := d.campaign.Drafts()
	dues, errDues := d.campaign.Dues(date.Plus(dueHorizon))
	latest, errLatest := d.campaign.List(campaign.Query{Kinds: []string{campaign.EntryKind.Key}, SortBy: "date", Descending: true, Limit: 8})
	if err := errors.Join(errDrafts, errDues, errLatest); err != nil {
		return screen{}, err
	}
	advance := func(label string, to calendar.Date) fyne.CanvasObject {
		return parts.NewButton(label, nil, func() { d.advance(to) })
	}
	header := d.painter.Header(sheet.Page{Title: date.String(), Subtitle: d.settings.Name},
		advance("Next day", date.Plus(1)), advance("In a week", date.Plus(calendar.Week)), advance("In a month", date.Plus(calendar.Month)),
		advance("Next season", date.NextSeason()), parts.NewButton("To a date…", nil, d.askDate))

	cards := parts.Masonry(380, 10)
	if len(drafts) > 0 {
		cards.Objects = append(cards.Objects, d.unfinishedCard(drafts))
	}
	if waiting := d.seasonsCard(); waiting != nil {
		cards.Objects = append(cards.Objects, waiting)
	}
	if len(dues) > 0 {
		cards.Objects = append(cards.Objects, parts.Card("Falling due", d.dueList(dues[:min(len(dues), 12)])))
	}
	for _, system := range d.systems() {
		cards.Objects = append(cards.Objects, d.systemCard(system))
	}
	if len(latest) > 0 {
		entries := parts.Column(7)
		for _, row := range latest {
			entries.Objects = append(entries.Objects, d.linkLine(row.ID, row.Name, parts.Small(row.Summary)))
		}
		cards.Objects = append(cards.Objects, parts.Card("Lately in the chronicle", entries))
	}
	if d.settings.Notes != "" {
		cards.Objects = append(cards.Objects, parts.Card("Notes", parts.Body(d.settings.Notes)))
	}
	scroll := pageScroll(header, cards)
	return screen{content: scroll, scroll: scroll, shown: func() {
		if d.canvas().Focused() == nil {
			parts.FocusFirst(d.canvas(), cards)
		}
	}}, nil
}

// pageScroll sets a screen's content in a readable column.
func pageScroll(content ...fyne.CanvasObject) *parts.Scroll {
	return parts.NewScroll(parts.Inset(20, 16, parts.Narrow(1150, parts.Column(14, content...))))
}

func (d *desk) linkLine(id record.ID, name string, remark *parts.Text) fyne.CanvasObject {
	return parts.Column(0, parts.Wrap(0, parts.Link(name, func() { d.open(id) })), remark)
}

func (d *desk) dueList(dues []campaign.Due) fyne.CanvasObject {
	list := parts.Column(7)
	for _, due := range dues {
		remark := parts.Small(due.What + ". " + due.Date.String() + ", " + due.Date.From(d.settings.Date) + ".")
		if due.Date <= d.settings.Date {
			remark.In(sheet.Bad)
		}
		list.Objects = append(list.Objects, d.linkLine(due.Record, due.Name, remark))
	}
	return list
}

func (d *desk) unfinishedCard(drafts []campaign.Draft) fyne.CanvasObject {
	list := parts.Column(7)
	for _, draft := range drafts {
		to := route{place: sitting, draft: draft.ID}
		if draft.Sort == campaign.FormDraft {
			to.place = editing
		}
		resume := parts.NewButton("Continue", nil, func() { d.visit(to) }).Primary()
		resume.Label = "Continue " + draft.Title
		discard := parts.IconButton("Discard "+draft.Title, theme.DeleteIcon(), func() {
			parts.Confirm(d.canvas(), "Discard this?", parts.Body(draft.Title+" is dropped, and no record changes."), "Discard it", func() {
				d.changed(d.campaign.Discard(draft.ID))
			})
		})
		list.Objects = append(list.Objects, parts.Row(6, parts.Middle, 0, parts.Body(draft.Title), resume, discard))
	}
	return parts.Card("Unfinished", list)
}

func (d *desk) systemCard(system *campaign.System) fyne.CanvasObject {
	procedures, adders := parts.Wrap(6), parts.Wrap(12)
	for _, procedure := range system.Procedures {
		procedures.Objects = append(procedures.Objects, parts.Chip(procedure.Name, func() { d.visit(route{place: sitting, procedure: procedure}) }))
	}
	for _, kind := range listed(system) {
		adders.Objects = append(adders.Objects, parts.SmallLink("+ "+kind.Name, func() { d.visit(route{place: editing, kind: kind}) }))
	}
	return parts.Card(system.Name, procedures, adders)
}

func (d *desk) askDate() {
	date := d.settings.Date
	d.Ask(form.Question{
		Title: "Move the date", Action: "Move it",
		Form: record.Listed{record.Date("date", "To", &date).Needed().Hinted("A date, or a span such as +10 or “in 2 months”.")},
		Do:   func() error { return nil }, Then: func() { d.advance(date) },
	})
}

// moveDate moves the date, and names what fell due on the way.
func (d *desk) moveDate(to calendar.Date) {
	pressed, _ := d.canvas().Focused().(*parts.Button)
	passed, err := d.campaign.Advance(to)
	d.changed(err)
	if pressed != nil && err == nil {
		// The screen has been built again, and the GM may well press the same button twice.
		parts.FocusNamed(d.canvas(), d.stage, pressed.Label)
	}
	if len(passed) > 0 {
		lines := make([]string, len(passed))
		for i, due := range passed {
			lines[i] = due.Date.String() + ": " + due.Name + ". " + due.What + "."
		}
		parts.Tell(d.canvas(), "Fallen due", parts.Body(strings.Join(lines, "\n")))
	}
}
