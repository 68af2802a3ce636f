package window

import (
	"slices"

	"fyne.io/fyne/v2"
	driver "fyne.io/fyne/v2/driver/desktop"

	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/ui/style"
	"khatam/ui/widgets"
)

// command is a menu item that the current screen may answer.
type command int

const (
	undo command = iota
	proceed
	newRecord
	editRecord
	duplicateRecord
	deleteRecord
	recordHistory
	viewAsPlayers
	filterList
	rollTheRest
	stepBack
	goToDice
	printThis
	showRules
)

const (
	ctrl      = fyne.KeyModifierShortcutDefault
	ctrlShift = ctrl | fyne.KeyModifierShift
)

// item makes a menu item. Every shortcut is on the menu, because Fyne sends no other past a focused entry.
func (w *Window) item(label string, do func(), shortcut ...fyne.Shortcut) *fyne.MenuItem {
	item := fyne.NewMenuItem(label, func() {
		if w.Fyne.Canvas().Overlays().Top() == nil {
			do()
		}
	})
	if len(shortcut) > 0 {
		item.Shortcut = w.onThisSystem(shortcut[0])
	}
	return item
}

func keys(modifier fyne.KeyModifier, key fyne.KeyName) fyne.Shortcut {
	return &driver.CustomShortcut{KeyName: key, Modifier: modifier}
}

func (w *Window) setMenu() {
	quit := w.item("Quit", w.quit, keys(ctrl, fyne.KeyQ))
	quit.Action, quit.IsQuit = w.quit, true // also over a dialog
	file := fyne.NewMenu("File", w.item("New campaign…", w.askNew, keys(ctrlShift, fyne.KeyN)), w.item("Open…", w.askOpen, keys(ctrl, fyne.KeyO)))
	menus := []*fyne.Menu{file}
	view := fyne.NewMenu("View")
	if d := w.desk; d != nil {
		file.Items = append(file.Items, fyne.NewMenuItemSeparator(),
			w.item("Campaign settings", func() { d.open(rules.SettingsID) }),
			w.item("Import…", d.gmOnly(func() { d.askImport(nil) }), keys(ctrl, fyne.KeyI)), w.item("Export…", d.gmOnly(d.askExport)),
			w.item(copyLabel, d.askCopy), w.item(restoreLabel, d.showBackups), w.item(checkLabel, d.gmOnly(d.check)),
			w.item("Close campaign", w.showWelcome, keys(ctrl, fyne.KeyW)))
		file.Items = append(file.Items, fyne.NewMenuItemSeparator(), d.item("Print…", printThis, keys(ctrl, fyne.KeyP)),
			w.item("Print a pack…", d.gmOnly(d.askPack)), w.item("Print the chronicle…", d.gmOnly(d.askChronicle)), w.item("Print a blank sheet…", d.askBlankSheet))
		menus = append(menus, d.editMenu(), d.goMenu(), d.ritualMenu())
		watched := w.item("Players are watching (F9)", d.toggleWatched)
		watched.Checked = d.watched
		view.Items = append(view.Items, watched, d.item("This page as players see it", viewAsPlayers, keys(ctrlShift, fyne.KeyP)), fyne.NewMenuItemSeparator())
	}
	file.Items = append(file.Items, fyne.NewMenuItemSeparator(), quit)
	for _, mode := range []struct {
		label string
		mode  style.Mode
	}{{"Light", style.Light}, {"Dark", style.Dark}, {"As the system", style.FollowSystem}} {
		item := w.item(mode.label, func() { w.setMode(mode.mode) })
		item.Checked = string(mode.mode) == w.app.Preferences().String(modeKey)
		view.Items = append(view.Items, item)
	}
	help := fyne.NewMenu("Help", w.item("Manual (F1)", w.help), w.item("Keyboard shortcuts", w.showShortcuts, keys(ctrl, fyne.KeySlash)), w.item("About Khatam", w.showAbout))
	w.menus = guarded(append(menus, view, help))
	w.Fyne.SetMainMenu(widgets.MenuBar(w.menus...))
}

func (d *desk) item(label string, wanted command, shortcut ...fyne.Shortcut) *fyne.MenuItem {
	return d.window.item(label, func() {
		if do := d.screen.commands[wanted]; do != nil {
			do()
		}
	}, shortcut...)
}

// typingFirst sends Undo and Redo to an entry that is being typed in, which the menu would otherwise rob.
func (d *desk) typingFirst(label string, shortcut fyne.Shortcut, otherwise func()) *fyne.MenuItem {
	item := d.window.item(label, otherwise, shortcut)
	campaignWide := item.Action
	item.Action = func() {
		entry, typing := d.canvas().Focused().(*widgets.Entry)
		if !typing {
			campaignWide()
			return
		}
		before := entry.Text
		if entry.TypedShortcut(shortcut); entry.Text == before && d.route().place != inForm {
			campaignWide()
		}
	}
	return item
}

// proceedItem presses the highlighted button of a dialog, or else of the screen.
func (d *desk) proceedItem() *fyne.MenuItem {
	item := d.item("Press the highlighted button", proceed, keys(ctrl, fyne.KeyReturn))
	onScreen := item.Action
	item.Action = func() {
		if !widgets.PressPrimary(d.canvas()) {
			onScreen()
		}
	}
	return item
}

func (d *desk) editMenu() *fyne.Menu {
	return fyne.NewMenu("Edit",
		d.typingFirst("Undo", &fyne.ShortcutUndo{}, func() {
			if own := d.screen.commands[undo]; own != nil {
				own()
			} else {
				d.undo()
			}
		}),
		d.typingFirst("Redo", &fyne.ShortcutRedo{}, d.redo),
		fyne.NewMenuItemSeparator(),
		d.item("New record in this list", newRecord, keys(ctrl, fyne.KeyN)),
		d.item("Edit this record", editRecord, keys(ctrl, fyne.KeyE)),
		d.item("Duplicate this record", duplicateRecord, keys(ctrl, fyne.KeyD)),
		d.item("Delete this record…", deleteRecord, keys(ctrlShift, fyne.KeyD)),
		d.item("History of this record", recordHistory, keys(ctrlShift, fyne.KeyH)),
		d.item("Filter the list", filterList, keys(ctrl, fyne.KeyF)),
		fyne.NewMenuItemSeparator(),
		d.proceedItem(),
	)
}

func (d *desk) goMenu() *fyne.Menu {
	w := d.window
	menu := fyne.NewMenu("Go",
		w.item("Find anything…", func() { d.askFind("") }, keys(ctrl, fyne.KeyK)),
		w.item("Back", func() { d.travel(-1) }, keys(fyne.KeyModifierAlt, fyne.KeyLeft)),
		w.item("Forward", func() { d.travel(1) }, keys(fyne.KeyModifierAlt, fyne.KeyRight)),
		fyne.NewMenuItemSeparator(),
		w.item("Today", func() { d.visit(route{place: today}) }, keys(ctrl, fyne.KeyT)),
		w.item("The table", func() { d.visit(route{place: tabled}) }, keys(ctrl, fyne.KeyJ)),
		w.item("Notes", func() { d.visit(route{place: browsing, kind: rules.NoteKind}) }, keys(ctrl, fyne.KeyM)),
		w.item("Chronicle", func() { d.visit(route{place: browsing, kind: chronicle.Kind}) }, keys(ctrl, fyne.KeyL)),
		w.item("History", func() { d.visit(route{place: inHistory}) }, keys(ctrl, fyne.KeyH)),
		w.item("Move the date…", d.gmOnly(d.askDate), keys(ctrlShift, fyne.KeyT)),
		fyne.NewMenuItemSeparator(),
	)
	if d.seasons() != nil {
		menu.Items = slices.Insert(menu.Items, 6, w.item("Seasons", func() { d.visit(route{place: planning}) }, keys(ctrlShift, fyne.KeyS)))
	}
	menu.Items = append(menu.Items, d.libraryMenu())
	number := '1'
	for _, system := range d.systems() {
		var lists []*fyne.MenuItem
		for _, kind := range listed(system) {
			item := w.item(kind.Plural, func() { d.visit(route{place: browsing, kind: kind}) })
			if number <= '9' {
				item.Shortcut = keys(ctrl, fyne.KeyName(number))
				number++
			}
			lists = append(lists, item)
		}
		for _, kind := range system.Singles() {
			lists = append(lists, w.item(kind.Name, func() { d.open(record.ID(kind.Key)) }))
		}
		menu.Items = append(menu.Items, submenu(system.Name, lists))
	}
	return menu
}

func submenu(label string, items []*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu(label, items...)}
}

// allItems lists the items of some menus, and of the menus inside them.
func allItems(menus ...*fyne.Menu) (items []*fyne.MenuItem) {
	for _, menu := range menus {
		for _, item := range menu.Items {
			if items = append(items, item); item.ChildMenu != nil {
				items = append(items, allItems(item.ChildMenu)...)
			}
		}
	}
	return items
}

func (d *desk) ritualMenu() *fyne.Menu {
	menu := fyne.NewMenu("Ritual")
	for _, system := range d.systems() {
		var items []*fyne.MenuItem
		for _, procedure := range system.Procedures {
			items = append(items, d.window.item(procedure.Name, func() { d.visit(route{place: inRitual, procedure: procedure}) }))
		}
		menu.Items = append(menu.Items, submenu(system.Name, items))
	}
	menu.Items[0].ChildMenu.Items[0].Shortcut = keys(ctrl, fyne.KeyR)
	menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
	menu.Items = append(menu.Items, d.item("Go to the dice", goToDice, keys(ctrl, fyne.KeyG)),
		d.item("Step back", stepBack, keys(ctrl, fyne.KeyB)), d.item("Roll the rest", rollTheRest, keys(ctrlShift, fyne.KeyReturn)))
	return menu
}
