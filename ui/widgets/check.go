package widgets

import (
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Check is a tick box whose label wraps, which Fyne's does not.
func Check(label string, checked bool, onChange func(bool)) *Tap {
	box := widget.NewIcon(nil)
	draw := func() {
		if checked {
			box.SetResource(theme.NewPrimaryThemedResource(theme.CheckButtonCheckedIcon()))
		} else {
			box.SetResource(theme.CheckButtonIcon())
		}
	}
	draw()
	return NewTap(label, Inset(0, 3, Row(6, Middle, 1, Inset(0, 0, Gap(20), box), Body(label))), func() {
		checked = !checked
		draw()
		onChange(checked)
	})
}
