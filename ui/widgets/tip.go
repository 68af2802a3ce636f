package widgets

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Timer delays the tooltips. The window sets it, and until then there are none.
var Timer = func(time.Duration, func()) {}

// tip is what floats over the window and takes no click: a tooltip, or what is being dragged.
var tip struct {
	layer *fyne.Container
	// wanted counts the tips that were asked for, so that a late timer shows none.
	wanted int
}

func tipOf(words string) func() fyne.CanvasObject {
	return func() fyne.CanvasObject { return Detail(words) }
}

func tipSoon(from fyne.CanvasObject, build func() fyne.CanvasObject) {
	const rest = 450 * time.Millisecond
	if hideTip(); build == nil {
		return
	}
	asked := tip.wanted
	Timer(rest, func() {
		if canvas := canvasOf(from); asked == tip.wanted && !spotOf(from).at.IsZero() {
			if content := build(); content != nil {
				float(canvas, spotOf(from), tipBox(content))
			}
		}
	})
}

func tipBox(content fyne.CanvasObject) fyne.CanvasObject {
	return Outlined(theme.ColorNameOverlayBackground, theme.ColorNameInputBorder, 10, 6, content)
}

func hideTip() {
	if tip.wanted++; tip.layer != nil {
		Fill(tip.layer)
		tip.layer.Refresh()
		tip.layer = nil
	}
}

// float shows something under a spot, or over it where there is no room. An overlay would take the mouse.
func float(canvas fyne.Canvas, by spot, content fyne.CanvasObject) {
	const widest, gap = 380, 6
	hideTip()
	host, _ := canvas.Content().(*fyne.Container)
	if popup, open := popups[canvas.Overlays().Top()]; open {
		host = popup.overlay.layer
	}
	tip.layer = host.Objects[len(host.Objects)-1].(*fyne.Container)
	at, room := by.at.Subtract(spotOf(host).at), host.Size()
	width := min(widest, NaturalWidth(content))
	height := HeightFor(content, width)
	y := at.Y + by.object.Size().Height + gap
	if y+height > room.Height {
		y = at.Y - gap - height
	}
	Fill(tip.layer, content)
	place(content, max(gap, min(at.X, room.Width-width-gap)), max(0, y), width, height)
	canvas.Refresh(host)
}
