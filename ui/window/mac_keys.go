package window

import "fyne.io/fyne/v2"

// macKeys gives other keys to the shortcuts that mean something else on macOS, by the name of the usual shortcut.
var macKeys = map[string]fyne.Shortcut{
	// Option with an arrow moves by a word.
	keys(fyne.KeyModifierAlt, fyne.KeyLeft).ShortcutName():  keys(ctrl, fyne.KeyLeftBracket),
	keys(fyne.KeyModifierAlt, fyne.KeyRight).ShortcutName(): keys(ctrl, fyne.KeyRightBracket),
	// Cmd+H hides the app, and Cmd+M minimises the window.
	keys(ctrl, fyne.KeyH).ShortcutName(): keys(ctrl, fyne.KeyY),
	keys(ctrl, fyne.KeyM).ShortcutName(): keys(ctrl|fyne.KeyModifierAlt, fyne.KeyN),
	// Fyne's Redo is Cmd+Y, which is History in a Mac's browsers.
	new(fyne.ShortcutRedo).ShortcutName(): keys(ctrlShift, fyne.KeyZ),
}

func (w *Window) onThisSystem(shortcut fyne.Shortcut) fyne.Shortcut {
	if moved, found := macKeys[shortcut.ShortcutName()]; found && w.MacKeys {
		return moved
	}
	return shortcut
}
