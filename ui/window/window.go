// Package window is the app's one window: the welcome screen, and a campaign's screens around a sidebar.
package window

import (
	"sync"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/ui/crashlog"
	"khatam/ui/form"
	"khatam/ui/style"
	"khatam/ui/widgets"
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
	// Log takes the panics. With none they go through, as a test wants.
	Log *crashlog.Log
}

// Window shows the welcome screen or one campaign.
type Window struct {
	Options
	Fyne fyne.Window

	app  fyne.App
	root *fyne.Container
	desk *desk // nil on the welcome screen
	// menus are the menu bar's, with their plain labels.
	menus []*fyne.Menu
	// manual is the manual's window, while it is open.
	manual fyne.Window

	backingUp sync.WaitGroup
	oneBackup sync.Mutex
	quitting  bool
	// fault is the last dialog about a panic.
	fault      *widgets.Popup
	recovering bool
}

// The keys of the app's preferences.
const (
	recentKey = "recent"
	modeKey   = "mode"
	folderKey = "folder"
)

// New makes the window, on the welcome screen.
func New(app fyne.App, options Options) *Window {
	app.Settings().SetTheme(style.Theme{Mode: style.Mode(app.Preferences().String(modeKey))})
	w := &Window{Options: options, Fyne: app.NewWindow("Khatam"), app: app, root: widgets.Root(fyne.NewSize(960, 500))}
	w.Fyne.SetMaster()
	w.Scheduler, widgets.Catch = w.Scheduler.Guarded(), nil
	w.Fyne.SetPadded(false)
	w.Fyne.SetContent(w.root)
	w.Fyne.Canvas().SetOnTypedKey(w.key)
	w.Fyne.SetCloseIntercept(w.quit)
	w.Fyne.SetOnDropped(w.Drop)
	w.Fyne.Resize(fyne.NewSize(1280, 720))
	w.showWelcome()
	if w.Log != nil {
		widgets.Catch = w.catch
	}
	return w
}

// key takes the keys that no control wants. A menu's shortcuts cannot be plain function keys.
func (w *Window) key(key *fyne.KeyEvent) {
	defer widgets.Guard()
	if key.Name == fyne.KeyF9 && w.desk != nil {
		w.desk.toggleWatched()
	} else if key.Name == fyne.KeyF1 {
		w.help()
	}
	widgets.WindowKey(w.Fyne.Canvas(), key)
}

func (w *Window) host() form.Host {
	host := form.Host{Window: w.Fyne, Browse: w.Browse}
	if w.desk != nil {
		host.Campaign = w.desk.Campaign
	}
	return host
}

func (w *Window) show(content fyne.CanvasObject) {
	w.Fyne.Canvas().Unfocus()
	widgets.Fill(w.root, content)
	widgets.Reflow(w.Fyne.Canvas())
}

// Run shows the window until the app stops. However it stops, what was typed is stored and the backups are finished.
func (w *Window) Run() {
	defer w.backingUp.Wait()
	defer w.Close()
	if w.Log != nil {
		w.tellOfCrash()
	}
	w.Fyne.ShowAndRun()
}

func (w *Window) setMode(mode style.Mode) {
	w.app.Preferences().SetString(modeKey, string(mode))
	w.app.Settings().SetTheme(style.Theme{Mode: mode})
	w.setMenu()
}
