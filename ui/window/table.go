package window

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/look"
	"khatam/ui/parts"
)

// tableScreen is the whole party, with what changes in play adjustable in place.
func (d *desk) tableScreen() (screen, error) {
	seats, errSeats := d.campaign.Seats(d.audience())
	scenes, errScenes := d.scenes()
	drafts, errDrafts := d.campaign.Drafts()
	prepared, errPrepared := d.campaign.Prepared()
	if err := errors.Join(errSeats, errScenes, errDrafts, errPrepared); err != nil {
		return screen{}, err
	}
	bar := parts.Row(8, parts.Middle, 1, parts.Title("The table").Sized(21), parts.Wrap(10))
	middle := bar.Objects[1].(*fyne.Container)
	for _, scene := range scenes {
		where := sheet.Desk{View: d.campaign.View(), Audience: d.audience()}.PageOf(scene).Subtitle
		middle.Objects = append(middle.Objects, parts.Link(where, d.gmOnly(func() { d.askScene(nil, scenes) })).Named(scene.Head().Name))
	}
	next := parts.NewButton("Next scene…", theme.MediaSkipNextIcon(), d.gmOnly(func() { d.askScene(seats, scenes) })).Primary().Allowed(len(seats) > 0)
	bar.Objects = append(bar.Objects, parts.NewButton("The party…", nil, d.gmOnly(d.askParty)))
	commands := map[command]func(){}
	if len(scenes) > 0 || slices.ContainsFunc(seats, func(seat campaign.Seat) bool { return seat.Rest != nil || len(seat.Lapses) > 0 }) {
		bar.Objects, commands[proceed] = append(bar.Objects, next), next.OnTapped
	}

	rituals, cards := parts.Wrap(6), parts.Masonry(240, 8)
	for _, draft := range drafts {
		if draft.Sort == campaign.RitualDraft && !d.watched {
			rituals.Objects = append(rituals.Objects, parts.Chip("▸ "+draft.Title, func() { d.resume(draft) }).Named("Continue "+draft.Title))
		}
	}
	for _, preset := range prepared {
		if !d.watched {
			rituals.Objects = append(rituals.Objects, parts.Chip("Prepared: "+preset.Name, func() { d.startFrom(preset) }))
		}
	}
	for _, seat := range seats {
		cards.Objects = append(cards.Objects, d.seatCard(seat))
	}
	if len(seats) == 0 {
		cards = parts.Column(0, parts.Gap(30), parts.Body("The party's characters show here side by side, once the campaign has some.").In(sheet.Faint))
	}
	scroll := parts.NewScroll(parts.Inset(14, 6, parts.Column(8, rituals, cards)))
	return screen{
		content: parts.Frame(1, parts.Inset(14, 7, bar), scroll), scroll: scroll, commands: commands,
		shown: func() {
			if d.canvas().Focused() == nil {
				parts.FocusFirst(d.canvas(), cards)
			}
		},
	}, nil
}

// scenes gives the scene of each system that the campaign has records of.
func (d *desk) scenes() (scenes []record.Record, err error) {
	for _, system := range d.systems() {
		if system.Scene == nil {
			continue
		}
		kinds := []string{system.Scene.Key}
		for _, kind := range system.Kinds {
			kinds = append(kinds, kind.Key)
		}
		if rows, err := d.campaign.List(campaign.Query{Kinds: kinds, Limit: 1}); err != nil {
			return nil, err
		} else if len(rows) > 0 {
			scenes = append(scenes, record.Sole[record.Record](d.campaign.View(), system.Scene))
		}
	}
	return scenes, nil
}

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
			d.changed(d.campaign.Adjust(seat, tweak))
			parts.FocusNamed(d.canvas(), d.stage, label)
		}})
	}
	if tap = parts.NewTap(label, parts.Tinted(sheet.Faint, 7, 0, parts.Body(sign)), moves[0].Do); len(moves) > 1 {
		tap.OnTap = func() { parts.Menu(tap, moves...) }
	}
	return tap
}

// together is the own fields of some records, as one form.
type together []record.Record

func (t together) Fields() (fields []record.Field) {
	for _, rec := range t {
		fields = append(fields, rec.Fields()...)
	}
	return fields
}

// askScene sets the scene. Given the party, it also rests them and offers to end their short effects.
func (d *desk) askScene(seats []campaign.Seat, stored []record.Record) {
	var scenes []record.Record // copies, so that Cancel leaves nothing behind
	for _, scene := range stored {
		scenes = append(scenes, record.Clone(scene))
	}
	question := form.Question{Title: "The scene", Action: "Set it", Form: together(scenes), Then: func() { d.changed(nil) }}
	offers, ending := parts.Column(2), map[*campaign.Tweak]bool{}
	for _, seat := range seats {
		for i := range seat.Lapses {
			lapse := &seat.Lapses[i]
			offers.Objects = append(offers.Objects, parts.Check(seat.Who.Head().Name+": "+lapse.Label, false, func(on bool) { ending[lapse] = on }))
		}
	}
	if len(seats) > 0 {
		question.Title, question.Action, question.Below = "Next scene", "Rest and go on", offers
		question.Above = parts.Body("The party rests, and regains every short-term Fatigue level.")
	}
	question.Do = func() error {
		var lapses []campaign.Tweak
		for lapse, on := range ending {
			if on {
				lapses = append(lapses, *lapse)
			}
		}
		return d.campaign.NextScene(seats, lapses, scenes...)
	}
	d.Ask(question)
}

// askParty ticks off the party among those who can be in it.
func (d *desk) askParty() {
	const most = 40
	party, err := d.campaign.Party()
	if d.Fail(err) {
		return
	}
	list, filter := parts.Column(0), parts.NewEntry("Find a character", "Filter")
	filter.OnChanged = func(text string) {
		rows, err := d.campaign.List(campaign.Query{Kinds: d.campaign.Catalog.SeatedKinds(d.settings), Words: strings.Fields(record.Fold(text)), First: party, Limit: most})
		parts.Fill(list)
		for _, row := range rows {
			list.Objects = append(list.Objects, parts.Row(8, parts.Middle, 0, parts.Check(row.Name, slices.Contains(party, row.ID), func(on bool) {
				if party = slices.DeleteFunc(party, func(id record.ID) bool { return id == row.ID }); on {
					party = append(party, row.ID)
				}
			}), parts.Small(row.Summary)))
		}
		parts.Reflow(d.canvas())
		d.Fail(err)
	}
	filter.OnChanged("")
	parts.Confirm(d.canvas(), "Who is at the table", parts.Column(8, filter, list), "Seat them", func() { d.changed(d.campaign.ChooseParty(party)) })
	d.canvas().Focus(filter)
}
