package window

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/look"
	"khatam/ui/parts"
)

func (d *desk) seatCard(seat campaign.Seat) fyne.CanvasObject {
	head := seat.Who.Head()
	lines := parts.Column(2, parts.Wrap(0, parts.NewTap(head.Name, parts.Heading(head.Name), func() { d.open(head.ID) })), parts.Small(sheet.SummaryOf(seat.Who)).OneLine(), parts.Gap(2))
	for _, gauge := range seat.Gauges {
		lines.Objects = append(lines.Objects, parts.Row(5, parts.Middle, 0,
			parts.Body(gauge.Label).Sized(13).In(sheet.Faint).OneLine(), d.painter.Cell(gauge.Value), d.stepper(seat, gauge, "−", "Lower", -1), d.stepper(seat, gauge, "+", "Raise", 1)))
	}
	var actions []parts.Item
	for _, action := range d.withStarts(seat.Who, seat.Actions) {
		actions = append(actions, parts.Item{Label: action.Label, Do: func() { d.do(action) }})
	}
	chip := func(label string, do func()) *parts.Tap {
		return parts.SmallChip(label, do).Named(label + ": " + head.Name)
	}
	return parts.Outlined(look.Card, theme.ColorNameSeparator, 11, 8, parts.Column(7, lines, parts.Few(4, 3, "More for "+head.Name, chip, actions)))
}

func (d *desk) stepper(seat campaign.Seat, gauge campaign.Gauge, sign, verb string, by int) (tap *parts.Tap) {
	label := verb + " " + gauge.Label + " of " + seat.Who.Head().Name
	var moves []parts.Item
	for _, tweak := range gauge.Moves(by) {
		moves = append(moves, parts.Item{Label: tweak.Label, Do: func() {
			d.changed(d.Campaign.Adjust(seat, tweak))
			parts.FocusNamed(d.canvas(), d.stage, label)
		}})
	}
	if tap = parts.NewTap(label, parts.Tinted(sheet.Faint, 7, 0, parts.Body(sign)), moves[0].Do); len(moves) > 1 {
		tap.OnTap = func() { parts.Menu(tap, moves...) }
	}
	return tap
}

// askParty ticks off the party among those who can be in it.
func (d *desk) askParty() {
	const most = 40
	party, err := d.Campaign.Party()
	if d.Fail(err) {
		return
	}
	list, filter := parts.Column(0), parts.NewEntry("Find a character", "Filter")
	filter.OnChanged = func(text string) {
		rows, err := d.Campaign.List(campaign.Query{Kinds: d.Campaign.Catalog.SeatedKinds(d.settings), Words: campaign.FilterWords(text), First: party, Limit: most})
		parts.Fill(list)
		for _, row := range rows {
			list.Objects = append(list.Objects, parts.Row(8, parts.Middle, 0, parts.Check(row.Name, slices.Contains(party, row.ID), func(on bool) {
				party = record.Ticked(party, row.ID, on)
			}), parts.Small(row.Summary)))
		}
		parts.Reflow(d.canvas())
		d.Fail(err)
	}
	filter.OnChanged("")
	parts.Confirm(d.canvas(), "Who is at the table", parts.Column(8, filter, list), "Seat them", func() { d.changed(d.Campaign.ChooseParty(party)) })
	d.canvas().Focus(filter)
}
