package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Fyne's own controls, taught to scroll into view and to answer Enter and Escape.

// Button is a button.
type Button struct {
	widget.Button
	// Label names the button, also when it shows only an icon.
	Label string
}

// NewButton makes a button. The icon may be nil.
func NewButton(label string, icon fyne.Resource, onTap func()) *Button {
	b := &Button{Label: label}
	b.Text, b.Icon, b.OnTapped = label, icon, onTap
	b.ExtendBaseWidget(b)
	return b
}

// IconButton is a quiet button that shows only its icon.
func IconButton(label string, icon fyne.Resource, onTap func()) *Button {
	b := NewButton(label, icon, onTap).As(widget.LowImportance)
	b.Text = ""
	return b
}

// As sets how much the button stands out.
func (b *Button) As(importance widget.Importance) *Button {
	b.Importance = importance
	return b
}

// Primary makes this the button that the GM most likely wants.
func (b *Button) Primary() *Button { return b.As(widget.HighImportance) }

// Allowed enables or disables the button.
func (b *Button) Allowed(allowed bool) *Button {
	if allowed {
		b.Enable()
	} else {
		b.Disable()
	}
	return b
}

// FocusGained scrolls to the button.
func (b *Button) FocusGained() {
	b.Button.FocusGained()
	reveal(b)
}

// TypedKey presses the button on Enter and Space.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if presses(key) {
		b.Tapped(nil)
	} else {
		roam(b, key)
	}
}

// Entry is a box to type in.
type Entry struct {
	widget.Entry
	Label string
	// OnKey sees each key first, and reports whether it used it. It may be nil.
	OnKey func(fyne.KeyName) bool
	// Replacing selects the text when the keyboard arrives, for figures that are retyped and not edited.
	Replacing bool
	// OnFocus hears the keyboard come and go. It may be nil.
	OnFocus func(has bool)
	// TakesTab sends Tab to OnKey, and not on to the next control.
	TakesTab bool
	// OnPaste sees pasted text first, and reports whether it used it. It may be nil.
	OnPaste func(string) bool

	wheel *wheel
}

// NewEntry makes an entry of one line.
func NewEntry(label, placeholder string) *Entry {
	e := &Entry{Label: label}
	e.wheel = newWheel(e)
	e.PlaceHolder, e.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// FocusGained scrolls to the entry.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	if e.Replacing {
		e.SelectAll()
	}
	Show(e.wheel, !e.MultiLine)
	if e.OnFocus != nil {
		e.OnFocus(true)
	}
	reveal(e)
}

// FocusLost gives the wheel back to the page.
func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	Show(e.wheel, true)
	if e.OnFocus != nil {
		e.OnFocus(false)
	}
}

// CreateRenderer lays the wheel's catcher over the entry.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	return covered{e.Entry.CreateRenderer(), e.wheel}
}

// AcceptsTab lets Tab leave an entry of many lines too.
func (e *Entry) AcceptsTab() bool { return e.TakesTab }

// TypedKey lets Escape close a popup.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	defer Guard()
	switch {
	case e.OnKey != nil && e.OnKey(key.Name):
	case key.Name == fyne.KeyEscape, key.Name == fyne.KeyF1, key.Name == fyne.KeyF9, !e.MultiLine && (key.Name == fyne.KeyPageUp || key.Name == fyne.KeyPageDown):
		roam(e, key)
	default:
		e.Entry.TypedKey(key)
	}
}

// SelectAll selects the text, so that typing replaces it.
func (e *Entry) SelectAll() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }
