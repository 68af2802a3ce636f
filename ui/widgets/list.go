package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// List is Fyne's, which takes the keyboard on a click, taught to pass the window's keys on.
type List struct {
	widget.List
	// OnKey sees each key first, and reports whether it used it.
	OnKey func(fyne.KeyName) bool
}

// NewList makes a list that builds only the rows in sight.
func NewList(
	length func() int, create func() fyne.CanvasObject,
	update func(int, fyne.CanvasObject), onKey func(fyne.KeyName) bool,
) *List {
	l := &List{OnKey: onKey}
	l.Length, l.CreateItem, l.UpdateItem, l.HideSeparators = length, create, update, true
	l.ExtendBaseWidget(l)
	return l
}

// TypedKey hands a key to OnKey, or else to the window.
func (l *List) TypedKey(key *fyne.KeyEvent) {
	defer Guard()
	if !l.OnKey(key.Name) {
		handleCommonKey(l, key)
	}
}
