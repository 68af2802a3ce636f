// Package menubar makes the items and shortcuts of a window's menu bar. The window and the shell say what is on it.
package menubar

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"khatam/ui/widgets"
)

// The usual modifiers. Ctrl is Cmd on macOS.
const (
	Ctrl      = fyne.KeyModifierShortcutDefault
	CtrlShift = Ctrl | fyne.KeyModifierShift
	Alt       = fyne.KeyModifierAlt
)

// Bar is one window's menu bar.
type Bar struct {
	Window fyne.Window
	// MacKeys moves the shortcuts that mean something else on macOS.
	MacKeys bool
	// Menus are those on show, with their plain labels.
	Menus []*fyne.Menu
}

// Item makes a menu item that does nothing while a dialog is open. Every shortcut must be on the menu, because Fyne
// sends no other past a focused entry.
func (b *Bar) Item(label string, do func(), shortcut ...fyne.Shortcut) *fyne.MenuItem {
	item := fyne.NewMenuItem(label, func() {
		if b.Window.Canvas().Overlays().Top() == nil {
			do()
		}
	})
	if len(shortcut) > 0 && shortcut[0] != nil {
		item.Shortcut = b.onThisSystem(shortcut[0])
	}
	return item
}

// Show puts menus on the bar, with a guard against panics on every item.
func (b *Bar) Show(menus ...*fyne.Menu) {
	for _, item := range AllItems(menus...) {
		if item.Action != nil {
			item.Action = widgets.Guarded(item.Action)
		}
	}
	b.Menus = menus
	b.Window.SetMainMenu(widgets.MenuBar(menus...))
}

// Keys is a shortcut.
func Keys(modifier fyne.KeyModifier, key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: modifier}
}

// Submenu is an item that opens on more.
func Submenu(label string, items []*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu(label, items...)}
}

// AllItems lists the items of some menus, and of the menus inside them.
func AllItems(menus ...*fyne.Menu) (items []*fyne.MenuItem) {
	for _, menu := range menus {
		for _, item := range menu.Items {
			items = append(items, item)
			if item.ChildMenu != nil {
				items = append(items, AllItems(item.ChildMenu)...)
			}
		}
	}
	return items
}
