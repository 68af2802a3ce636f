package window

import (
	"strings"

	"fyne.io/fyne/v2"

	"khatam/assets"
	"khatam/domain/sheet"
	"khatam/ui/page"
	"khatam/ui/widgets"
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
			add(widgets.ShortcutText(shortcut), strings.TrimSuffix(item.Label, "…"))
		}
	}
	widgets.Tell(w.Fyne.Canvas(), "Keyboard shortcuts", page.Painter{}.Block(table))
}

func (w *Window) showAbout() {
	credits := widgets.Column(6, widgets.Heading("The rules"))
	for _, credit := range assets.Credits {
		credits.Objects = append(credits.Objects, widgets.Body(credit).Sized(13))
	}
	widgets.Tell(w.Fyne.Canvas(), "Khatam "+assets.Version, widgets.Column(12,
		widgets.Row(16, widgets.Middle, 1, widgets.Picture("icon.png", assets.Icon, 64),
			widgets.Body("An offline campaign manager for game masters who run summoning magic. A khatam is the seal of Solomon.")),
		credits, widgets.Small("Made with Fyne, GORM and SQLite, set in DejaVu, and printed in Noto Serif and Amiri."),
	))
}
