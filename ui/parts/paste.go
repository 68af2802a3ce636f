package parts

import "fyne.io/fyne/v2"

// TypedShortcut offers pasted text to OnPaste.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	defer Guard()
	if paste, ok := shortcut.(*fyne.ShortcutPaste); !ok || e.OnPaste == nil || !e.OnPaste(paste.Clipboard.Content()) {
		e.Entry.TypedShortcut(shortcut)
	}
}
