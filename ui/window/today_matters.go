package window

import (
	"fyne.io/fyne/v2"

	"khatam/domain/editing"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

func (d *desk) matterCard(title string, matters []rules.AgendaItem, most int) *fyne.Container {
	var lines []fyne.CanvasObject
	for _, item := range matters[:min(most, len(matters))] {
		lines = append(lines, d.matterLine(item, func() {}))
	}
	if len(matters) > most {
		lines = append(lines, widgets.Wrap(0, widgets.SmallLink("Show more", func() {
			d.route().more = 4 * most
			d.changed(nil)
		}).Named("More of "+title)))
	}
	return listCard(title, lines)
}

// matterLine leads to whatever settles a matter. Leaving runs first.
func (d *desk) matterLine(item rules.AgendaItem, leaving func()) fyne.CanvasObject {
	remark := widgets.Small(sheet.Sentence(item.What))
	if item.Date != rules.Undated {
		if remark.Words += " " + item.Date.String() + ", " + item.Date.From(d.settings.Date) + "."; item.Date <= d.settings.Date && !item.Passing {
			remark.In(sheet.Bad)
		}
	}
	going := func(do func()) func() {
		return func() {
			leaving()
			do()
		}
	}
	line := widgets.Row(8, widgets.Middle, 0, widgets.Column(0, widgets.Wrap(0, widgets.Link(item.Name, going(func() { d.open(item.Record) }))), remark))
	offer := func(label string, do func()) {
		line.Objects = append(line.Objects, widgets.Chip(label, going(do)).Named(label+": "+item.Name))
	}
	switch {
	case d.watched:
	case item.Action.Label != "":
		offer(item.Action.Label, func() { d.do(item.Action) })
	case item.QuickAction != "":
		offer(item.QuickAction, func() { d.changed(editing.Do(d.Campaign, item.Record, item.QuickAction)) })
	case item.Edit:
		offer("Edit", func() { d.visit(route{place: inForm, id: item.Record}) })
	}
	return line
}
