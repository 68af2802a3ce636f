// Package privacy is the switch that says whether players can see the screen, and what may be shown while they can.
package privacy

import (
	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/secrets"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// Mode is the switch of one window. The shell sets it, on F9.
type Mode struct {
	Window   fyne.Window
	Campaign *campaign.Campaign
	// PlayersWatching hides every secret.
	PlayersWatching bool
}

// Audience is those who can see the screen.
func (m *Mode) Audience() sheet.Audience {
	if m.PlayersWatching {
		return sheet.Players
	}
	return sheet.GM
}

// View reads the campaign for those who can see the screen.
func (m *Mode) View() *secrets.View { return secrets.ForPage(m.Campaign, m.Audience()) }

// GMOnly keeps a dialog that may name a secret from opening while players watch.
func (m *Mode) GMOnly(do func()) func() {
	return func() {
		if m.PlayersWatching {
			body := widgets.Body("This could show a secret. Press F9 once they look away.")
			widgets.Tell(m.Window.Canvas(), "Players are watching", body)
		} else {
			do()
		}
	}
}
