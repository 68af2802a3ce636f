// Package table is the screen for play: the whole party side by side, with what changes in play adjustable in place.
package table

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/campaign"
	"khatam/domain/party"
	"khatam/domain/play"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/nav"
	"khatam/ui/privacy"
	"khatam/ui/screens"
	"khatam/ui/settings"
	"khatam/ui/style"
	"khatam/ui/widgets"
)

const (
	cardWidth    = 240
	actionsShown = 3
)

// Builder draws the screen.
type Builder struct {
	form.Host
	Nav      nav.Navigator
	Privacy  *privacy.Mode
	Settings *settings.Current
}

// Build shows the scene, the rituals that wait and a card for each character.
func (b Builder) Build(nav.Route) (screens.Screen, error) {
	seats, errSeats := party.Seats(b.Campaign, b.Privacy.Audience())
	scenes, sceneLinks, errScenes := b.scenes()
	rituals, errRituals := b.ritualChips()
	if err := errors.Join(errSeats, errScenes, errRituals); err != nil {
		return screens.Screen{}, err
	}
	bar := widgets.Row(8, widgets.Middle, 1,
		widgets.BarTitle("The table"), sceneLinks, widgets.NewButton("The party…", nil, b.Privacy.GMOnly(b.askParty)))
	commands := screens.Commands{}
	canRest := func(seat rules.Seat) bool { return seat.Rest != nil || len(seat.Lapses) > 0 }
	if len(scenes) > 0 || slices.ContainsFunc(seats, canRest) {
		next := b.Privacy.GMOnly(func() { b.askScene(seats, scenes) })
		widgets.Add(bar, widgets.NewButton("Next scene…", theme.MediaSkipNextIcon(), next).
			Primary().EnabledIf(len(seats) > 0))
		commands[screens.Proceed] = next
	}

	cards := widgets.Masonry(cardWidth, 8)
	for _, seat := range seats {
		widgets.Add(cards, b.card(seat))
	}
	if len(seats) == 0 {
		words := widgets.Body("The party's characters show here side by side, once the campaign has some.")
		cards = widgets.Column(0, widgets.Gap(30), words.In(sheet.Faint))
	}
	scroll := widgets.NewScroll(widgets.Inset(14, 6, widgets.Column(8, rituals, cards)))
	return screens.Screen{
		Content: widgets.Frame(1, widgets.Inset(14, 7, bar), scroll), Scroll: scroll, Commands: commands,
		Shown: func() { widgets.FocusIfFree(b.Canvas(), cards) },
	}, nil
}

// ritualChips offers the unfinished and the prepared rituals.
func (b Builder) ritualChips() (fyne.CanvasObject, error) {
	chips := widgets.Wrap(6)
	if b.Privacy.PlayersWatching {
		return chips, nil
	}
	drafts, errDrafts := b.Campaign.Drafts()
	prepared, errPrepared := play.Prepared(b.Campaign)
	for _, draft := range drafts {
		if draft.Sort == campaign.RitualDraft {
			resume := func() { b.Nav.Visit(nav.Resume(draft)) }
			widgets.Add(chips, widgets.Chip("▸ "+draft.Title, resume).Named("Continue "+draft.Title))
		}
	}
	for _, preset := range prepared {
		widgets.Add(chips, widgets.Chip("Prepared: "+preset.Name, func() { b.Nav.Visit(nav.FromPreset(preset)) }))
	}
	return chips, errors.Join(errDrafts, errPrepared)
}

func (b Builder) card(seat rules.Seat) fyne.CanvasObject {
	head := seat.Who.Head()
	name := widgets.NewTap(head.Name, widgets.Heading(head.Name), func() { b.Nav.Open(head.ID) })
	lines := widgets.Column(2, widgets.Wrap(0, name),
		widgets.Small(sheet.SummaryOf(seat.Who)).OneLine(), widgets.Gap(2))
	for _, gauge := range seat.Gauges {
		widgets.Add(lines, widgets.Row(5, widgets.Middle, 0,
			widgets.Detail(gauge.Label).In(sheet.Faint).OneLine(), nav.Painter(b.Nav).Cell(gauge.Value),
			b.stepper(seat, gauge, "−", "Lower", -1), b.stepper(seat, gauge, "+", "Raise", 1)))
	}
	var actions []widgets.Item
	for _, action := range nav.WithStarts(b.Campaign.Catalog, seat.Who, seat.Actions) {
		actions = append(actions, widgets.Item{Label: action.Label, Do: func() { b.Nav.Do(action) }})
	}
	chip := func(label string, do func()) *widgets.Tap {
		return widgets.SmallChip(label, do).Named(label + ": " + head.Name)
	}
	chips := widgets.Overflow(4, actionsShown, "More for "+head.Name, chip, actions)
	return widgets.Outlined(style.Card, theme.ColorNameSeparator, 11, 8, widgets.Column(7, lines, chips))
}

// stepper moves a gauge one way, by way of a menu if there are several such moves.
func (b Builder) stepper(seat rules.Seat, gauge rules.Gauge, sign, verb string, by int) *widgets.Tap {
	label := verb + " " + gauge.Label + " of " + seat.Who.Head().Name
	var moves []widgets.Item
	for _, tweak := range gauge.Moves(by) {
		moves = append(moves, widgets.Item{Label: tweak.Label, Do: func() {
			b.Nav.Changed(party.Adjust(b.Campaign, seat, tweak))
			widgets.FocusNamed(b.Canvas(), b.Canvas().Content(), label)
		}})
	}
	tap := widgets.NewTap(label, widgets.Tinted(sheet.Faint, 7, 0, widgets.Body(sign)), moves[0].Do)
	if len(moves) > 1 {
		tap.OnTap = func() { widgets.Menu(tap, moves...) }
	}
	return tap
}

// askParty lets the GM tick the party among those who can be in it.
func (b Builder) askParty() {
	const rowsShown = 40
	members, err := party.Members(b.Campaign)
	if b.Fail(err) {
		return
	}
	kinds := b.Campaign.Catalog.SeatedKinds(b.Settings.Settings)
	list, filter := widgets.Column(0), widgets.NewEntry("Find a character", "Filter")
	filter.OnChanged = func(text string) {
		query := campaign.Query{Kinds: kinds, Words: record.FilterWords(text), First: members, Limit: rowsShown}
		rows, err := b.Campaign.List(query)
		widgets.Fill(list)
		for _, row := range rows {
			tick := func(on bool) { members = record.Ticked(members, row.ID, on) }
			check := widgets.Check(row.Name, slices.Contains(members, row.ID), tick)
			widgets.Add(list, widgets.Row(8, widgets.Middle, 0, check, widgets.Small(row.Summary)))
		}
		widgets.Reflow(b.Canvas())
		b.Fail(err)
	}
	filter.OnChanged("")
	widgets.Confirm(b.Canvas(), "Who is at the table", widgets.Column(8, filter, list), "Seat them", func() {
		b.Nav.Changed(party.Choose(b.Campaign, members))
	})
	b.Canvas().Focus(filter)
}
