// Package window is the app's one window: the welcome screen, and a campaign's screens around a sidebar.
package window

import (
	"slices"
	"sync"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/ui/form"
	"khatam/ui/look"
	"khatam/ui/mishap"
	"khatam/ui/parts"
)

// Options is what the window is handed.
type Options struct {
	Library campaign.Library
	Pace    parts.Pace
	Browse  form.Browser
	// Folder is where new campaigns and the demo go unless the GM says otherwise.
	Folder string
	// Log takes the panics. With none they go through, as a test wants.
	Log *mishap.Log
}

// Window shows the welcome screen or one campaign.
type Window struct {
	Options
	Fyne fyne.Window

	app  fyne.App
	root *fyne.Container
	desk *desk // nil on the welcome screen
	// manual is the manual's window, while it is open.
	manual fyne.Window

	backingUp sync.WaitGroup
	oneBackup sync.Mutex
	quitting  bool
	// fault is the last dialog about a panic.
	fault      *parts.Popup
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
	app.Settings().SetTheme(look.Theme{Mode: look.Mode(app.Preferences().String(modeKey))})
	w := &Window{Options: options, Fyne: app.NewWindow("Khatam"), app: app, root: parts.Root(fyne.NewSize(960, 500))}
	w.Fyne.SetMaster()
	w.Pace, parts.Catch = w.Pace.Guarded(), nil
	w.Fyne.SetPadded(false)
	w.Fyne.SetContent(w.root)
	w.Fyne.Canvas().SetOnTypedKey(w.key)
	w.Fyne.SetCloseIntercept(w.quit)
	w.Fyne.SetOnDropped(w.Drop)
	w.Fyne.Resize(fyne.NewSize(1280, 720))
	w.showWelcome()
	if w.Log != nil {
		parts.Catch = w.catch
	}
	return w
}

// key takes the keys that no control wants. A menu's shortcuts cannot be plain function keys.
func (w *Window) key(key *fyne.KeyEvent) {
	defer parts.Guard()
	if key.Name == fyne.KeyF9 && w.desk != nil {
		w.desk.toggleWatched()
	} else if key.Name == fyne.KeyF1 {
		w.help()
	}
	parts.WindowKey(w.Fyne.Canvas(), key)
}

func (w *Window) host() form.Host {
	host := form.Host{Window: w.Fyne, Browse: w.Browse}
	if w.desk != nil {
		host.Campaign = w.desk.campaign
	}
	return host
}

func (w *Window) show(content fyne.CanvasObject) {
	w.Fyne.Canvas().Unfocus()
	parts.Fill(w.root, content)
	parts.Reflow(w.Fyne.Canvas())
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

// Open opens a campaign file, or says why not.
func (w *Window) Open(path string) {
	defer parts.Guard()
	if opened, err := w.Library.Open(path); err != nil {
		w.refuse(path, err)
	} else {
		w.enter(opened)
	}
}

func (w *Window) enter(opened *campaign.Campaign) {
	path := opened.Path()
	if w.desk != nil {
		// The GM may choose to stay with the campaign that is open.
		if !w.host().Fail(opened.Close()) {
			w.whenSafe(func() {
				w.drawWelcome()
				w.Open(path)
			})
		}
		return
	}
	w.remember(path)
	w.desk = newDesk(w, opened, path)
	w.show(w.desk.content)
	w.desk.start()
}

func (w *Window) remember(path string) {
	const remembered = 8
	recent := slices.Insert(w.recentWithout(path), 0, path)
	w.app.Preferences().SetStringList(recentKey, recent[:min(len(recent), remembered)])
}

func (w *Window) recentWithout(path string) []string {
	return slices.DeleteFunc(slices.Clone(w.app.Preferences().StringList(recentKey)), func(p string) bool { return p == path })
}

// Close stores whatever is being typed, closes the campaign if one is open, and backs it up. It asks nothing.
func (w *Window) Close() {
	d := w.desk
	if d == nil {
		return
	}
	d.leave()
	w.desk = nil
	if d.campaign.AtRisk() && !d.forsaken {
		w.host().Fail(d.rescue())
	}
	writable := d.campaign.Reachable() == nil
	if !w.host().Fail(d.campaign.Close()) && writable {
		w.backUp(d.path, campaign.OnClosing, func(_ bool, err error) {
			if !w.quitting {
				w.host().Fail(err)
			}
		})
	}
}

func (w *Window) quit() {
	defer parts.Guard()
	w.whenSafe(func() {
		w.quitting = true
		w.Fyne.Close()
	})
}

func (w *Window) setMode(mode look.Mode) {
	w.app.Preferences().SetString(modeKey, string(mode))
	w.app.Settings().SetTheme(look.Theme{Mode: mode})
	w.setMenu()
}
