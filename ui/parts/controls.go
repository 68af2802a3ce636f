package parts

import (
	"strings"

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
}

// NewEntry makes an entry of one line.
func NewEntry(label, placeholder string) *Entry {
	e := &Entry{Label: label}
	e.PlaceHolder, e.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// FocusGained scrolls to the entry.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	reveal(e)
}

// AcceptsTab is false, so that Tab leaves an entry of many lines too.
func (e *Entry) AcceptsTab() bool { return false }

// TypedKey lets Escape close a popup.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch {
	case e.OnKey != nil && e.OnKey(key.Name):
	case key.Name == fyne.KeyEscape:
		roam(e, key)
	default:
		e.Entry.TypedKey(key)
	}
}

// SelectAll selects the text, so that typing replaces it.
func (e *Entry) SelectAll() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// Select is one option out of a short list.
type Select struct {
	widget.Select
	Label string
}

// NewSelect makes a select with the option at an index chosen.
func NewSelect(label string, options []string, chosen int, onChoose func(int)) *Select {
	s := &Select{Label: label}
	s.Options, s.PlaceHolder = options, " "
	if chosen >= 0 {
		s.Selected = options[chosen]
	}
	s.OnChanged = func(string) { onChoose(s.SelectedIndex()) }
	s.ExtendBaseWidget(s)
	return s
}

// FocusGained scrolls to the select.
func (s *Select) FocusGained() {
	s.Select.FocusGained()
	reveal(s)
}

// TypedRune moves to the next option that starts with the letter.
func (s *Select) TypedRune(letter rune) {
	for step := 1; step <= len(s.Options); step++ {
		if i := (s.SelectedIndex() + step) % len(s.Options); strings.HasPrefix(strings.ToLower(s.Options[i]), strings.ToLower(string(letter))) {
			s.SetSelectedIndex(i)
			return
		}
	}
}

// TypedKey opens the list on Enter too.
func (s *Select) TypedKey(key *fyne.KeyEvent) {
	switch {
	case enters(key):
		s.Tapped(nil)
	case key.Name == fyne.KeyEscape:
		roam(s, key)
	default:
		s.Select.TypedKey(key)
	}
}
