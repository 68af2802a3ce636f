package form

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/ui/widgets"
)

// Host is the window and the campaign that a form, a screen or a dialog works in.
type Host struct {
	Window fyne.Window
	// Campaign is searched for links and keeps pictures. It may be nil for a form with neither.
	Campaign *campaign.Campaign
	Browse   Browser
	// OnError is offered each error first, and reports whether it has told the GM. It may be nil.
	OnError func(error) bool
	// Saved brings the window up to date after a form has changed the campaign. It goes with Campaign.
	Saved func()
}

// Canvas is the window's.
func (h Host) Canvas() fyne.Canvas { return h.Window.Canvas() }

// Fail tells the GM of an error, unless they cancelled the work themselves, and reports whether there was one.
// A draft that the file did not take, and that is held in memory, counts as stored.
func (h Host) Fail(err error) bool {
	if err != nil && !errors.Is(err, context.Canceled) && !h.explained(err) {
		widgets.Tell(h.Canvas(), "That did not work", widgets.Body(err.Error()))
	}
	return err != nil && !campaign.Held(err)
}

func (h Host) explained(err error) bool { return h.OnError != nil && h.OnError(err) }
