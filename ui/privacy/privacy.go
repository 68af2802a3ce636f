// Package privacy is the switch that says whether players can see the screen, and what may be shown while they can.
package privacy

import (
	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/record"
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

// Read reads the campaign for those who can see the screen, and gives the first failure to read. As on a record's
// page, the GM is shown a stand-in for a damaged record.
func (m *Mode) Read(read func(sheet.Builder)) error {
	return m.Campaign.Read(func(view *campaign.View) error {
		view.Lenient = !m.PlayersWatching
		read(sheet.Builder{View: view, Audience: m.Audience()})
		return nil
	})
}

// Knows reports whether those who can see the screen may know of a record. One that cannot be read counts as hidden.
func (m *Mode) Knows(id record.ID) (known bool) {
	err := m.Read(func(builder sheet.Builder) { known = builder.Knows(id) })
	return known && err == nil
}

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
