package window

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/domain/campaign"
	"khatam/domain/party"
	"khatam/domain/play"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// tableScreen is the whole party, with what changes in play adjustable in place.
func (d *desk) tableScreen() (screen, error) {
	seats, errSeats := party.Seats(d.Campaign, d.audience())
	scenes, errScenes := d.scenes()
	drafts, errDrafts := d.Campaign.Drafts()
	prepared, errPrepared := play.Prepared(d.Campaign)
	if err := errors.Join(errSeats, errScenes, errDrafts, errPrepared); err != nil {
		return screen{}, err
	}
	bar := widgets.Row(8, widgets.Middle, 1, widgets.Title("The table").Sized(21), widgets.Wrap(10))
	middle := bar.Objects[1].(*fyne.Container)
	for _, scene := range scenes {
		where := sheet.Builder{View: d.Campaign.View(), Audience: d.audience()}.PageOf(scene).Subtitle
		middle.Objects = append(middle.Objects, widgets.Link(where, d.gmOnly(func() { d.askScene(nil, scenes) })).Named(scene.Head().Name))
	}
	next := widgets.NewButton("Next scene…", theme.MediaSkipNextIcon(), d.gmOnly(func() { d.askScene(seats, scenes) })).Primary().Allowed(len(seats) > 0)
	bar.Objects = append(bar.Objects, widgets.NewButton("The party…", nil, d.gmOnly(d.askParty)))
	commands := map[command]func(){}
	if len(scenes) > 0 || slices.ContainsFunc(seats, func(seat rules.Seat) bool { return seat.Rest != nil || len(seat.Lapses) > 0 }) {
		bar.Objects, commands[proceed] = append(bar.Objects, next), next.OnTapped
	}

	rituals, cards := widgets.Wrap(6), widgets.Masonry(240, 8)
	for _, draft := range drafts {
		if draft.Sort == campaign.RitualDraft && !d.watched {
			rituals.Objects = append(rituals.Objects, widgets.Chip("▸ "+draft.Title, func() { d.resume(draft) }).Named("Continue "+draft.Title))
		}
	}
	for _, preset := range prepared {
		if !d.watched {
			rituals.Objects = append(rituals.Objects, widgets.Chip("Prepared: "+preset.Name, func() { d.startFrom(preset) }))
		}
	}
	for _, seat := range seats {
		cards.Objects = append(cards.Objects, d.seatCard(seat))
	}
	if len(seats) == 0 {
		cards = widgets.Column(0, widgets.Gap(30), widgets.Body("The party's characters show here side by side, once the campaign has some.").In(sheet.Faint))
	}
	scroll := widgets.NewScroll(widgets.Inset(14, 6, widgets.Column(8, rituals, cards)))
	return screen{
		content: widgets.Frame(1, widgets.Inset(14, 7, bar), scroll), scroll: scroll, commands: commands,
		shown: func() {
			if d.canvas().Focused() == nil {
				widgets.FocusFirst(d.canvas(), cards)
			}
		},
	}, nil
}
