package window

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/campaign"
	"khatam/domain/party"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/ui/style"
	"khatam/ui/widgets"
)

func (d *desk) seatCard(seat rules.Seat) fyne.CanvasObject {
	head := seat.Who.Head()
	lines := widgets.Column(2, widgets.Wrap(0, widgets.NewTap(head.Name, widgets.Heading(head.Name), func() { d.open(head.ID) })), widgets.Small(sheet.SummaryOf(seat.Who)).OneLine(), widgets.Gap(2))
	for _, gauge := range seat.Gauges {
		lines.Objects = append(lines.Objects, widgets.Row(5, widgets.Middle, 0,
			widgets.Body(gauge.Label).Sized(13).In(sheet.Faint).OneLine(), d.painter.Cell(gauge.Value), d.stepper(seat, gauge, "−", "Lower", -1), d.stepper(seat, gauge, "+", "Raise", 1)))
	}
	var actions []widgets.Item
	for _, action := range d.withStarts(seat.Who, seat.Actions) {
		actions = append(actions, widgets.Item{Label: action.Label, Do: func() { d.do(action) }})
	}
	chip := func(label string, do func()) *widgets.Tap {
		return widgets.SmallChip(label, do).Named(label + ": " + head.Name)
	}
	return widgets.Outlined(style.Card, theme.ColorNameSeparator, 11, 8, widgets.Column(7, lines, widgets.Few(4, 3, "More for "+head.Name, chip, actions)))
}

func (d *desk) stepper(seat rules.Seat, gauge rules.Gauge, sign, verb string, by int) (tap *widgets.Tap) {
	label := verb + " " + gauge.Label + " of " + seat.Who.Head().Name
	var moves []widgets.Item
	for _, tweak := range gauge.Moves(by) {
		moves = append(moves, widgets.Item{Label: tweak.Label, Do: func() {
			d.changed(party.Adjust(d.Campaign, seat, tweak))
			widgets.FocusNamed(d.canvas(), d.stage, label)
		}})
	}
	if tap = widgets.NewTap(label, widgets.Tinted(sheet.Faint, 7, 0, widgets.Body(sign)), moves[0].Do); len(moves) > 1 {
		tap.OnTap = func() { widgets.Menu(tap, moves...) }
	}
	return tap
}

// askParty ticks off the party among those who can be in it.
func (d *desk) askParty() {
	const most = 40
	members, err := party.Members(d.Campaign)
	if d.Fail(err) {
		return
	}
	list, filter := widgets.Column(0), widgets.NewEntry("Find a character", "Filter")
	filter.OnChanged = func(text string) {
		rows, err := d.Campaign.List(campaign.Query{Kinds: d.Campaign.Catalog.SeatedKinds(d.settings), Words: record.FilterWords(text), First: members, Limit: most})
		widgets.Fill(list)
		for _, row := range rows {
			list.Objects = append(list.Objects, widgets.Row(8, widgets.Middle, 0, widgets.Check(row.Name, slices.Contains(members, row.ID), func(on bool) {
				members = record.Ticked(members, row.ID, on)
			}), widgets.Small(row.Summary)))
		}
		widgets.Reflow(d.canvas())
		d.Fail(err)
	}
	filter.OnChanged("")
	widgets.Confirm(d.canvas(), "Who is at the table", widgets.Column(8, filter, list), "Seat them", func() { d.changed(party.Choose(d.Campaign, members)) })
	d.canvas().Focus(filter)
}
