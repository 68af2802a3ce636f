// Package help is what the Help menu opens: the manual, the list of shortcuts and the credits.
package help

import (
	"strings"

	"fyne.io/fyne/v2"

	"khatam/assets"
	"khatam/domain/sheet"
	"khatam/ui/menubar"
	"khatam/ui/page"
	"khatam/ui/widgets"
)

// ShowShortcuts lists the menus' own shortcuts, so that the list cannot go stale.
func ShowShortcuts(bar *menubar.Bar) {
	var table sheet.Table
	add := func(keys, meaning string) { table.Row(sheet.Words(keys).In(sheet.Accent), sheet.Words(meaning)) }
	add("Tab, Shift+Tab", "Move between controls")
	add("Enter, Space", "Press the control; in the dice box, roll")
	add("↑ ↓", "In a list's filter, move through the list")
	add("Escape", "Close a dialog")
	add("F1", "The manual, at the page for this screen")
	add("F2", "Rename the record")
	add("Shift+F10", "The menu of a right-click")
	add("F9", "Players are watching: hide every secret")
	for _, item := range menubar.AllItems(bar.Menus...) {
		if shortcut, ok := item.Shortcut.(fyne.KeyboardShortcut); ok {
			add(widgets.ShortcutText(shortcut), strings.TrimSuffix(item.Label, "…"))
		}
	}
	widgets.Tell(bar.Window.Canvas(), "Keyboard shortcuts", page.Painter{}.Block(table))
}

// ShowAbout gives the version and the credits.
func ShowAbout(canvas fyne.Canvas) {
	const iconSize = 64
	credits := widgets.Column(6, widgets.Heading("The rules"))
	for _, credit := range assets.Credits {
		widgets.Add(credits, widgets.Detail(credit))
	}
	about := widgets.Body("An offline campaign manager for game masters who run summoning magic. " +
		"A khatam is the seal of Solomon.")
	widgets.Tell(canvas, "Khatam "+assets.Version, widgets.Column(12,
		widgets.Row(16, widgets.Middle, 1, widgets.Picture("icon.png", assets.Icon, iconSize), about),
		credits,
		widgets.Small("Made with Fyne, GORM and SQLite, set in DejaVu, and printed in Noto Serif and Amiri."),
	))
}
