package menubar

import "fyne.io/fyne/v2"

// macKeys gives other keys to the shortcuts that mean something else on macOS, by the name of the usual shortcut.
var macKeys = map[string]fyne.Shortcut{
	// Option with an arrow moves by a word.
	Keys(Alt, fyne.KeyLeft).ShortcutName():  Keys(Ctrl, fyne.KeyLeftBracket),
	Keys(Alt, fyne.KeyRight).ShortcutName(): Keys(Ctrl, fyne.KeyRightBracket),
	// Cmd+Tab changes the app.
	Keys(Ctrl, fyne.KeyTab).ShortcutName():      Keys(CtrlShift, fyne.KeyRightBracket),
	Keys(CtrlShift, fyne.KeyTab).ShortcutName(): Keys(CtrlShift, fyne.KeyLeftBracket),
	// Cmd+H hides the app, and Cmd+M minimises the window.
	Keys(Ctrl, fyne.KeyH).ShortcutName(): Keys(Ctrl, fyne.KeyY),
	Keys(Ctrl, fyne.KeyM).ShortcutName(): Keys(Ctrl|Alt, fyne.KeyN),
	// Fyne's Redo is Cmd+Y, which is History in a Mac's browsers.
	new(fyne.ShortcutRedo).ShortcutName(): Keys(CtrlShift, fyne.KeyZ),
}

func (b *Bar) onThisSystem(shortcut fyne.Shortcut) fyne.Shortcut {
	if moved, found := macKeys[shortcut.ShortcutName()]; found && b.MacKeys {
		return moved
	}
	return shortcut
}
