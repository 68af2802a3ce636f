package window

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/ui/form"
	"khatam/ui/page"
	"khatam/ui/planner"
	"khatam/ui/style"
	"khatam/ui/widgets"
)

// desk is an open campaign on screen.
type desk struct {
	form.Host
	window   *Window
	path     string
	settings *rules.Settings
	painter  page.Painter

	content          fyne.CanvasObject
	sidebar, stage   *fyne.Container
	status           *widgets.Text
	back, forward    *widgets.Button
	undoer, redoer   *widgets.Button
	undoTop, redoTop campaign.Changeset

	trail  []route
	here   int
	screen screen
	// lists keeps each kind's list, with its filter and order, while the campaign is open.
	lists map[*record.Kind]*recordList
	// folded are the headings whose part of the sidebar is closed.
	folded       map[string]bool
	sideLines    map[sideLine]*widgets.Tap
	plannerPlace planner.Place
	// pasted is the text in the Import dialog, which waits there until it is imported.
	pasted string
	// untidy counts the seconds since a screen was drawn whose predecessor may still take memory.
	untidy int
	// watched says that players can see the screen.
	watched bool
	watcher *widgets.Button

	// strip shows the alarms above every screen.
	strip  *fyne.Container
	alarms alarms
	// revision is the file's at the last look, and quiet how many looks have found it so.
	revision int64
	quiet    int
	// elsewhere is the last change that another program was seen to make.
	elsewhere int64
	// forsaken says that the GM has chosen to close without a copy.
	forsaken bool
}

func newDesk(w *Window, opened *campaign.Campaign, path string) *desk {
	d := &desk{
		Window: w.Fyne, Campaign: opened, Browse: w.Browse, window: w, path: path,
		sidebar: widgets.Column(2), stage: widgets.Inset(0, 0), status: widgets.Small("").OneLine(),
		trail: []route{{place: today}}, lists: map[*record.Kind]*recordList{}, folded: map[string]bool{},
	}
	d.Cope, d.strip = d.cope, widgets.Inset(8, 6)
	d.strip.Hide()
	d.painter = page.Painter{Open: d.open, Do: d.do}
	d.back = widgets.IconButton("Back", theme.NavigateBackIcon(), func() { d.travel(-1) })
	d.forward = widgets.IconButton("Forward", theme.NavigateNextIcon(), func() { d.travel(1) })
	d.undoer = widgets.NewButton("Undo", theme.ContentUndoIcon(), d.undo).As(widget.LowImportance)
	d.redoer = widgets.NewButton("Redo", theme.ContentRedoIcon(), d.redo).As(widget.LowImportance)
	d.watcher = widgets.NewButton("Players are watching", theme.VisibilityIcon(), d.toggleWatched)
	find := widgets.NewButton("Find", theme.SearchIcon(), func() { d.askFind("") }).As(widget.LowImportance)
	foot := widgets.On(style.Panel, widgets.Inset(8, 1, widgets.Row(4, widgets.Middle, 3, d.back, d.forward, widgets.Gap(6), d.status, find, d.watcher, d.undoer, d.redoer)))
	side := widgets.Wide(184, widgets.On(style.Panel, widgets.NewScroll(widgets.Inset(11, 8, d.sidebar))))
	d.content = widgets.Frame(1, d.strip, widgets.Row(0, widgets.Stretch, 2, side, widgets.Rule(), d.stage), widgets.Rule(), foot)
	return d
}

func (d *desk) start() {
	d.watch()
	d.draw()
	d.heed(d.look(false), false)
	files, path := d.window.Files.FileStore, d.path
	d.window.backingUp.Add(1)
	d.window.Scheduler.Background(func() func() {
		defer d.window.backingUp.Done()
		_ = files.KeepSpare(path) // the first change tries again
		return func() {}
	})
}

func (d *desk) canvas() fyne.Canvas { return d.Window.Canvas() }

// changed follows any write: it reports the error, or brings the screen up to date.
func (d *desk) changed(err error) {
	switch {
	case d.Fail(err):
	case d.screen.working:
		d.drawFrame()
		widgets.Reflow(d.canvas())
	default:
		d.leave()
		d.draw()
	}
}

// drawFrame draws what surrounds every screen.
func (d *desk) drawFrame() {
	settings, errSettings := d.Campaign.Settings()
	undo, redo, errEnds := d.Campaign.Ends()
	if d.Fail(errors.Join(errSettings, errEnds)) {
		return
	}
	if d.settings == nil || !record.Alike(d.settings, settings) {
		d.settings = settings
		d.Window.SetTitle(settings.Name + " · Khatam")
		d.window.setMenu()
	}
	d.undoTop, d.redoTop = undo, redo
	// In a ritual, undoing is stepping back. The campaign's own changes are out of reach of a slip.
	d.undoer.Allowed(undo.ID != 0 && d.route().place != inRitual)
	d.redoer.Allowed(redo.ID != 0 && d.route().place != inRitual)
	d.back.Allowed(d.here > 0)
	d.forward.Allowed(d.here < len(d.trail)-1)
	if d.watcher.Text, d.watcher.Importance = "", widget.LowImportance; d.watched {
		d.watcher.Text, d.watcher.Importance = "Players are watching (F9)", widget.WarningImportance
	}
	d.watcher.Refresh()
	switch {
	case d.route().asPlayers || d.watched:
		d.status.Set("") // the last change may name a secret
	case redo.ID != 0:
		d.status.Set("Undone: " + redo.Label)
	case undo.ID != 0 && undo.ID == d.elsewhere:
		d.status.Set("Saved elsewhere: " + undo.Label)
	case undo.ID != 0:
		d.status.Set("Saved: " + undo.Label)
	default:
		d.status.Set("Every change is saved at once, in " + d.path)
	}
	d.drawSidebar()
	d.raise(d.alarms)
}
