// Package window is the app's one window: the welcome screen, and a campaign's screens around a sidebar.
package window

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/ui/form"
	"khatam/ui/look"
	"khatam/ui/parts"
)

// Options is what the window is handed.
type Options struct {
	Library campaign.Library
	Pace    parts.Pace
	Browse  form.Browser
	// Folder is where new campaigns and the demo go unless the GM says otherwise.
	Folder string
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
	w.Fyne.SetPadded(false)
	w.Fyne.SetContent(w.root)
	w.Fyne.Canvas().SetOnTypedKey(w.key)
	w.Fyne.SetCloseIntercept(w.quit)
	w.Fyne.SetOnDropped(w.Drop)
	w.Fyne.Resize(fyne.NewSize(1280, 720))
	w.showWelcome()
	return w
}

// key takes the keys that no control wants. A menu's shortcuts cannot be plain function keys.
func (w *Window) key(key *fyne.KeyEvent) {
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

// Open opens a campaign file, or says why not.
func (w *Window) Open(path string) {
	opened, err := w.Library.Open(path)
	if !w.host().Fail(err) {
		w.enter(opened, path)
	}
}

func (w *Window) enter(opened *campaign.Campaign, path string) {
	w.Close()
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	const remembered = 8
	recent := slices.Insert(w.recentWithout(path), 0, path)
	w.app.Preferences().SetStringList(recentKey, recent[:min(len(recent), remembered)])
	w.desk = newDesk(w, opened, path)
	w.show(w.desk.content)
	w.desk.start()
}

func (w *Window) recentWithout(path string) []string {
	return slices.DeleteFunc(slices.Clone(w.app.Preferences().StringList(recentKey)), func(p string) bool { return p == path })
}

// Close stores whatever is being typed and closes the campaign, if one is open.
func (w *Window) Close() {
	if d := w.desk; d != nil {
		d.leave()
		w.desk = nil
		w.host().Fail(d.campaign.Close())
	}
}

func (w *Window) quit() {
	w.Close()
	w.Fyne.Close()
}

func (w *Window) setMode(mode look.Mode) {
	w.app.Preferences().SetString(modeKey, string(mode))
	w.app.Settings().SetTheme(look.Theme{Mode: mode})
	w.setMenu()
}
