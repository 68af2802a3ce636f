package window

import (
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/parts"
)

func (d *desk) audience() sheet.Audience {
	if d.watched {
		return sheet.Players
	}
	return sheet.GM
}

// knows reports whether those who can see the screen may know of a record.
func (d *desk) knows(id record.ID) bool {
	return sheet.Desk{View: d.Campaign.View(), Audience: d.audience()}.Knows(id)
}

// toggleWatched hides every secret on screen, or shows them again.
func (d *desk) toggleWatched() {
	parts.CloseAll(d.canvas())
	d.leave()
	d.watched = !d.watched
	clear(d.shelves) // whose filters and orders may tell a secret
	d.window.setMenu()
	d.draw()
}

// fitToWatch reports whether a screen has a version for players. Any other is behind the curtain.
func (r route) fitToWatch() bool {
	return r.place == today || r.place == browsing || r.place == tabled || r.place == changes || r.place == sitting
}

// gmOnly keeps a dialog that may name a secret from opening while players watch.
func (d *desk) gmOnly(do func()) func() {
	return func() {
		if d.watched {
			parts.Tell(d.canvas(), "Players are watching", parts.Body("This could show a secret. Press F9 once they look away."))
		} else {
			do()
		}
	}
}
