// Package changes is the screen of what has changed for one record since a date.
package changes

import (
	"fyne.io/fyne/v2/theme"

	"khatam/domain/campaign"
	"khatam/domain/pages"
	"khatam/domain/printing"
	"khatam/domain/sheet"
	"khatam/ui/nav"
	"khatam/ui/page"
	"khatam/ui/screens"
	"khatam/ui/widgets"
)

// Builder draws the screen.
type Builder struct {
	Campaign *campaign.Campaign
	Print    func(printing.Printout)
}

// Build shows no secrets and no links, so that the page can be handed to a player.
func (b Builder) Build(to nav.Route) (screens.Screen, error) {
	changed, err := pages.Since(b.Campaign, to.ID, to.Since, sheet.Players)
	printIt := func() { b.Print(printing.Since(b.Campaign, to.ID, to.Since)) }
	button := widgets.NewButton("Print", theme.DocumentPrintIcon(), printIt).Primary()
	screen := screens.Page(page.Painter{}.Header(changed, button), page.Painter{}.Body(changed))
	screen.Commands = screens.Commands{screens.Print: printIt, screens.Proceed: printIt}
	return screen, err
}
