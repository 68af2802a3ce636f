package window

import (
	"fyne.io/fyne/v2"

	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

func (d *desk) audience() sheet.Audience {
	if d.watched {
		return sheet.Players
	}
	return sheet.GM
}

// knows reports whether those who can see the screen may know of a record.
func (d *desk) knows(id record.ID) bool {
	return sheet.Builder{View: d.Campaign.View(), Audience: d.audience()}.Knows(id)
}

// toggleWatched hides every secret on screen, or shows them again.
func (d *desk) toggleWatched() {
	widgets.CloseAll(d.canvas())
	d.watched = !d.watched
	clear(d.lists) // whose filters and orders may tell a secret
	d.window.setMenu()
	switch behind := d.screen.behind; {
	case behind != nil:
		d.swap(behind.screen)
		d.canvas().Focus(behind.focused)
	case d.watched && d.route().place == inForm:
		// Leaving the form would save it, and then it could not be discarded.
		curtain := curtainScreen()
		curtain.behind, curtain.leave, curtain.working = &covered{d.screen, d.canvas().Focused()}, d.screen.leave, true
		d.swap(curtain)
	default:
		d.leave()
		d.draw()
	}
}

// covered is a screen that is out of sight, and what had the keyboard in it.
type covered struct {
	screen
	focused fyne.Focusable
}

// swap shows another screen for the same route.
func (d *desk) swap(other screen) {
	d.canvas().Unfocus()
	d.screen = other
	widgets.Fill(d.stage, other.content)
	d.drawFrame()
	widgets.Reflow(d.canvas())
}

func curtainScreen() screen {
	return messageScreen("For the GM's eyes", "This screen comes back as it was once the players look away.")
}

// fitToWatch reports whether a screen has a version for players. Any other is behind the curtain.
func (r route) fitToWatch() bool {
	return r.place == today || r.place == browsing || r.place == tabled || r.place == changes || r.place == inRitual
}

// gmOnly keeps a dialog that may name a secret from opening while players watch.
func (d *desk) gmOnly(do func()) func() {
	return func() {
		if d.watched {
			widgets.Tell(d.canvas(), "Players are watching", widgets.Body("This could show a secret. Press F9 once they look away."))
		} else {
			do()
		}
	}
}
