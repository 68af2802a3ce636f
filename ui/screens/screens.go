// Package screens is what every screen hands the shell. Each package below this one draws one screen, and imports no
// other. The doc comment of package shell says how to add one.
package screens

import (
	"fyne.io/fyne/v2"

	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// SidebarWidth is how much of the window's width a screen does not get.
const SidebarWidth = 184

// Screen is a route as it is drawn. Only Content is required.
type Screen struct {
	Content fyne.CanvasObject
	// Shown runs once the screen is laid out, and Leave before it goes.
	Shown, Leave func()
	// Typing says that the GM types here, so that a change made elsewhere must not rebuild the screen.
	Typing bool
	// Scroll is put back where it was when the GM returns.
	Scroll *widgets.Scroll
	// Commands are the menu's commands that the screen answers.
	Commands Commands
	// Actions are what Find offers as this page's.
	Actions []widgets.Item
}

// Command is a menu item whose meaning depends on the screen.
type Command int

// Commands says what each command does on one screen.
type Commands map[Command]func()

// The commands.
const (
	Undo Command = iota
	Proceed
	NewRecord
	EditRecord
	RenameRecord
	DuplicateRecord
	DeleteRecord
	RecordHistory
	ViewAsPlayers
	ShowToPlayers
	FilterList
	RollTheRest
	StepBack
	GoToDice
	Print
	ShowRules
)

// Page is a screen that is one scrolling column.
func Page(content ...fyne.CanvasObject) Screen {
	scroll := widgets.PageScroll(content...)
	return Screen{Content: scroll, Scroll: scroll, Commands: Commands{}}
}

// Message stands in for a page that has nothing to show.
func Message(title, about string, buttons ...fyne.CanvasObject) Screen {
	const top, width = 90, 440
	content := widgets.Column(12,
		widgets.Gap(top), widgets.Title(title), widgets.Body(about).In(sheet.Faint), widgets.Wrap(8, buttons...))
	return Screen{Content: widgets.PageScroll(widgets.Narrow(width, content)), Commands: Commands{}}
}
