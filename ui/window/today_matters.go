package window

import (
	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/sheet"
	"khatam/ui/parts"
)

func (d *desk) matterCard(title string, matters []campaign.Matter, most int) *fyne.Container {
	var lines []fyne.CanvasObject
	for _, matter := range matters[:min(most, len(matters))] {
		lines = append(lines, d.matterLine(matter, func() {}))
	}
	if len(matters) > most {
		lines = append(lines, parts.Wrap(0, parts.SmallLink("Show more", func() {
			d.route().more = 4 * most
			d.changed(nil)
		}).Named("More of "+title)))
	}
	return listCard(title, lines)
}

// matterLine leads to whatever settles a matter. Leaving runs first.
func (d *desk) matterLine(matter campaign.Matter, leaving func()) fyne.CanvasObject {
	remark := parts.Small(sheet.Sentence(matter.What))
	if matter.Date != campaign.Undated {
		if remark.Words += " " + matter.Date.String() + ", " + matter.Date.From(d.settings.Date) + "."; matter.Date <= d.settings.Date && !matter.Passing {
			remark.In(sheet.Bad)
		}
	}
	going := func(do func()) func() {
		return func() {
			leaving()
			do()
		}
	}
	line := parts.Row(8, parts.Middle, 0, parts.Column(0, parts.Wrap(0, parts.Link(matter.Name, going(func() { d.open(matter.Record) }))), remark))
	offer := func(label string, do func()) {
		line.Objects = append(line.Objects, parts.Chip(label, going(do)).Named(label+": "+matter.Name))
	}
	switch {
	case d.watched:
	case matter.Action.Label != "":
		offer(matter.Action.Label, func() { d.do(matter.Action) })
	case matter.Deed != "":
		offer(matter.Deed, func() { d.changed(d.Campaign.Do(matter.Record, matter.Deed)) })
	case matter.Edit:
		offer("Edit", func() { d.visit(route{place: editing, id: matter.Record}) })
	}
	return line
}
