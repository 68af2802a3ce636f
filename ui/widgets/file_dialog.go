package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
)

// fileDialogs are the open ones, by their overlay. Only the UI goroutine touches it.
var fileDialogs = map[fyne.CanvasObject]*dialog.FileDialog{}

// ShowFileDialog opens one of Fyne's file dialogs over most of the window, so that Escape closes it as it does a Popup.
func ShowFileDialog(canvas fyne.Canvas, picker *dialog.FileDialog) {
	const marginAcross, marginDown = 160, 100
	picker.Show() // Resize panics before it
	picker.Resize(canvas.Size().SubtractWidthHeight(marginAcross, marginDown))
	overlay := canvas.Overlays().Top()
	fileDialogs[overlay] = picker
	picker.SetOnClosed(func() { delete(fileDialogs, overlay) })
}
