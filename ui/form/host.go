package form

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/ui/widgets"
)

// Host is what a form needs from the window.
type Host struct {
	Window fyne.Window
	// Campaign is searched for links and keeps pictures. It may be nil for a form with neither.
	Campaign *campaign.Campaign
	Browse   Browser
	// Cope is offered each error first, and reports whether it has told the GM. It may be nil.
	Cope func(error) bool
}

// Fail tells the GM of an error, unless they cancelled the work themselves, and reports whether there was one.
// A draft that is held counts as stored.
func (h Host) Fail(err error) bool {
	if err != nil && !errors.Is(err, context.Canceled) && !h.coped(err) {
		widgets.Tell(h.Window.Canvas(), "That did not work", widgets.Body(err.Error()))
	}
	return err != nil && !campaign.Held(err)
}

func (h Host) coped(err error) bool { return h.Cope != nil && h.Cope(err) }
