package window

import (
	"fyne.io/fyne/v2/theme"

	"khatam/domain/pages"
	"khatam/domain/printing"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/page"
	"khatam/ui/widgets"
)

func (d *desk) askSince(rec record.Record) {
	date := d.settings.Date.PlusSeasons(-1)
	d.Ask(form.Question{
		Title: "What changed for " + rec.Head().Name, Action: "Show it",
		Form: record.Listed{record.Date("since", "Since", &date).Needed()},
		Do: func() error {
			_, err := pages.Since(d.Campaign, rec.Head().ID, date, sheet.Players)
			return err
		},
		Then: func() { d.visit(route{place: changes, id: rec.Head().ID, since: date, asPlayers: true}) },
	})
}

// sinceScreen is fit to hand to the player, so it has no secrets and no links.
func (d *desk) sinceScreen(to route) (screen, error) {
	changed, err := pages.Since(d.Campaign, to.id, to.since, sheet.Players)
	printIt := func() { d.askPrint(printing.Since(d.Campaign, to.id, to.since)) }
	painter := page.Painter{}
	scroll := pageScroll(painter.Header(changed, widgets.NewButton("Print", theme.DocumentPrintIcon(), printIt).Primary()), painter.Body(changed))
	return screen{content: scroll, scroll: scroll, commands: map[command]func(){printThis: printIt, proceed: printIt}}, err
}
