package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func isPress(key *fyne.KeyEvent) bool {
	return key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter || key.Name == fyne.KeySpace
}

// handleCommonKey handles the keys that every control shares: Up and Down move on, and the rest are the window's.
func handleCommonKey(control fyne.CanvasObject, key *fyne.KeyEvent) {
	switch canvas := canvasOf(control); key.Name {
	case fyne.KeyDown:
		canvas.FocusNext()
	case fyne.KeyUp:
		canvas.FocusPrevious()
	default:
		canvas.OnTypedKey()(key)
	}
}

// WindowKey closes a popup on Escape, and turns the page on Page Up and Page Down.
func WindowKey(canvas fyne.Canvas, key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyEscape:
		Dismiss()
		escape(canvas)
	case fyne.KeyF10, desktop.KeyMenu:
		if focused, ok := canvas.Focused().(fyne.CanvasObject); ok {
			MenuAt(canvas, MiddleOf(focused))
		}
	case fyne.KeyReturn, fyne.KeyEnter:
		if canvas.Focused() == nil { // as after a click beside a dialog's controls
			PressPrimary(canvas)
		}
	case fyne.KeyPageUp:
		turnPage(canvas, -1)
	case fyne.KeyPageDown:
		turnPage(canvas, 1)
	}
}

// turnPage scrolls the pane that has the keyboard, or from the sidebar and the lists the widest one.
func turnPage(canvas fyne.Canvas, pages float32) {
	const sidebar = 250
	focused, _ := canvas.Focused().(fyne.CanvasObject)
	page := scrollAround(Front(canvas), focused)
	if page == nil || page.Size().Width < sidebar {
		Walk(Front(canvas), func(object fyne.CanvasObject) bool {
			if scroll, ok := object.(*Scroll); ok && (page == nil || scroll.Size().Width > page.Size().Width) {
				page = scroll
			}
			return true
		})
	}
	if page != nil {
		page.ScrollTo(page.Offset() + pages*0.85*page.Size().Height)
	}
}
