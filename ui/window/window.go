// Package window is the app's one window. It shows the welcome screen or one campaign's shell, opens and closes
// campaigns, and catches panics. Its tests work every screen and dialog by tapping and typing.
package window

import (
	"errors"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/ui/crashlog"
	"khatam/ui/dialogs/help"
	"khatam/ui/dialogs/importer"
	"khatam/ui/dialogs/progress"
	"khatam/ui/form"
	"khatam/ui/menubar"
	"khatam/ui/screens/welcome"
	"khatam/ui/shell"
	"khatam/ui/style"
	"khatam/ui/widgets"
)

// modeKey is the preference for light or dark.
const modeKey = "mode"

var (
	leastSize = fyne.NewSize(960, 500)
	firstSize = fyne.NewSize(1280, 720)
)

// Options is what the window is handed.
type Options struct {
	Files     campaign.Files
	Scheduler widgets.Scheduler
	Browse    form.Browser
	// View shows a file in the system's viewer. It may not return until the viewer is closed.
	View func(path string) error
	// MacKeys moves the shortcuts that mean something else on macOS.
	MacKeys bool
	// Folder is where new campaigns and the demo go unless the GM says otherwise.
	Folder string
	// Probe, if there is one, is painted with every screen. See hearF9 in cmd/khatam.
	Probe fyne.CanvasObject
	// Log takes the panics. With none they go through, as a test wants.
	Log *crashlog.Log
}

// Window shows the welcome screen or one campaign.
type Window struct {
	Options
	Fyne fyne.Window

	app     fyne.App
	root    *fyne.Container
	shell   *shell.Shell // nil on the welcome screen
	menuBar *menubar.Bar
	manual  *help.Manual
	runner  *progress.Runner
	backups *shell.BackupMaker

	quitting bool
	// panicDialog is the last dialog about a panic.
	panicDialog *widgets.Popup
	recovering  bool
}

// New makes the window, on the welcome screen.
func New(app fyne.App, options Options) *Window {
	app.Settings().SetTheme(style.Theme{Mode: style.Mode(app.Preferences().String(modeKey))})
	w := &Window{Options: options, Fyne: app.NewWindow("Khatam"), app: app, root: widgets.Root(leastSize)}
	w.Scheduler, widgets.OnPanic = w.Scheduler.Guarded(), nil
	w.menuBar = &menubar.Bar{Window: w.Fyne, MacKeys: w.MacKeys}
	w.manual = &help.Manual{Main: w.Fyne}
	w.runner = &progress.Runner{Window: w.Fyne, Scheduler: &w.Scheduler}
	w.backups = &shell.BackupMaker{Files: w.Files, Scheduler: &w.Scheduler}
	w.Fyne.SetMaster()
	w.Fyne.SetPadded(false)
	w.Fyne.SetContent(w.root)
	w.Fyne.Canvas().SetOnTypedKey(w.key)
	w.Fyne.SetCloseIntercept(w.quit)
	w.Fyne.SetOnDropped(w.Drop)
	w.Fyne.Resize(firstSize)
	w.drawWelcome()
	if w.Log != nil {
		widgets.OnPanic = w.catch
	}
	return w
}

// Run shows the window until the app stops. However it stops, what was typed is stored and the backups are finished.
func (w *Window) Run() {
	defer w.backups.Wait()
	defer w.Close()
	if w.Log != nil {
		w.reportLastCrash()
	}
	w.Fyne.ShowAndRun()
}

// Visit goes to a record's page in the campaign that is open.
func (w *Window) Visit(id record.ID) { w.shell.Open(id) }

// Drop imports the files that are dropped on the window, or opens a campaign.
func (w *Window) Drop(_ fyne.Position, files []fyne.URI) {
	canvas := w.Fyne.Canvas()
	importing := importer.IsAsking(canvas)
	switch {
	case len(files) == 0 || (canvas.Overlays().Top() != nil && !importing):
	case len(files) == 1 && files[0].Extension() == campaign.Extension && !importing:
		w.Open(files[0].Path())
	case w.shell == nil:
		w.host().Fail(errors.New("open or make a campaign first, and then drop the files to import them"))
	default:
		widgets.CloseAll(canvas)
		w.shell.Import(files)
	}
}

// key takes the keys that no control wants. A menu's shortcuts cannot be plain function keys.
func (w *Window) key(key *fyne.KeyEvent) {
	defer widgets.Guard()
	if key.Name == fyne.KeyF9 && w.shell != nil {
		w.shell.TogglePrivacy()
	} else if key.Name == fyne.KeyF1 {
		w.showHelp()
	}
	widgets.WindowKey(w.Fyne.Canvas(), key)
}

func (w *Window) showHelp() {
	if w.shell != nil {
		w.shell.ShowHelp()
	} else {
		w.manual.Show(help.FirstPage)
	}
}

func (w *Window) host() form.Host {
	host := form.Host{Window: w.Fyne, Browse: w.Browse}
	if w.shell != nil {
		host.Campaign = w.shell.Campaign
	}
	return host
}

func (w *Window) show(content fyne.CanvasObject) {
	w.Fyne.Canvas().Unfocus()
	widgets.Fill(w.root, content)
	if w.Probe != nil {
		widgets.Add(w.root, w.Probe)
	}
	widgets.Reflow(w.Fyne.Canvas())
}

func (w *Window) drawWelcome() {
	w.Fyne.SetTitle("Khatam")
	w.drawMenus()
	screen := welcome.Builder{
		Canvas: w.Fyne.Canvas(), AskNew: w.opener().AskNew, AskOpen: w.opener().AskOpen,
		OpenDemo: w.openDemo, Open: w.Open, Redraw: w.drawWelcome,
	}.Build()
	w.show(screen.Content)
	screen.Shown()
}
