package window

import (
	"strings"

	"fyne.io/fyne/v2"

	"khatam/assets"
	"khatam/domain/sheet"
	"khatam/ui/page"
	"khatam/ui/parts"
)

// showShortcuts lists the menu's own shortcuts, so that the list cannot go stale.
func (w *Window) showShortcuts() {
	var table sheet.Table
	add := func(keys, meaning string) { table.Row(sheet.Words(keys).In(sheet.Accent), sheet.Words(meaning)) }
	add("Tab, Shift+Tab", "Move between controls")
	add("Enter, Space", "Press the control; in the dice box, roll")
	add("↑ ↓", "In a list's filter, move through the list")
	add("Escape", "Close a dialog")
	add("F1", "The manual, at the page for this screen")
	add("F9", "Players are watching: hide every secret")
	for _, item := range allItems(w.menus...) {
		if shortcut, ok := item.Shortcut.(fyne.KeyboardShortcut); ok {
			add(parts.ShortcutText(shortcut), strings.TrimSuffix(item.Label, "…"))
		}
	}
	parts.Tell(w.Fyne.Canvas(), "Keyboard shortcuts", page.Painter{}.Block(table))
}

func (w *Window) showAbout() {
	credits := parts.Column(6, parts.Heading("The rules"))
	for _, credit := range assets.Credits {
		credits.Objects = append(credits.Objects, parts.Body(credit).Sized(13))
	}
	parts.Tell(w.Fyne.Canvas(), "Khatam "+assets.Version, parts.Column(12,
		parts.Row(16, parts.Middle, 1, parts.Picture("icon.png", assets.Icon, 64),
			parts.Body("An offline campaign manager for game masters who run summoning magic. A khatam is the seal of Solomon.")),
		credits, parts.Small("Made with Fyne, GORM and SQLite, set in DejaVu, and printed in Noto Serif and Amiri."),
	))
}
