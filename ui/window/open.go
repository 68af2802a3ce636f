package window

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"khatam/assets"
	"khatam/domain/campaign"
	"khatam/domain/demo"
	"khatam/domain/record"
	"khatam/ui/form"
	"khatam/ui/widgets"
)

func (w *Window) askOpen() {
	var popup *widgets.Popup
	open := func(path string) {
		popup.Close()
		w.Open(path)
	}
	folder := w.app.Preferences().StringWithFallback(folderKey, w.Folder)
	nearby := widgets.Column(6)
	files, _ := os.ReadDir(folder) // a folder that cannot be read has nothing to offer
	for _, file := range files {
		if name, found := strings.CutSuffix(file.Name(), campaign.Extension); found {
			nearby.Objects = append(nearby.Objects, widgets.Link(name, func() { open(filepath.Join(folder, file.Name())) }))
		}
	}
	if len(nearby.Objects) > 0 {
		nearby = widgets.Column(6, widgets.Small("In "+folder), nearby)
	}
	browse := widgets.NewButton("Browse…", theme.FolderOpenIcon(), func() {
		popup.Close()
		w.Browse(w.Fyne, []string{campaign.Extension}, w.Open)
	})
	var path string
	var opened *campaign.Campaign
	popup = w.host().Ask(form.Question{
		Title: "Open a campaign", Action: "Open",
		Form:  record.Listed{record.Line("path", "File", &path).Needed().Or("type or paste its path")},
		Below: widgets.Column(12, widgets.Wrap(0, browse), nearby),
		Do: func() (err error) {
			if path = strings.Trim(path, `"'`); !filepath.IsAbs(path) {
				path = filepath.Join(folder, path)
			}
			opened, err = w.Files.Open(path)
			if backups, _ := w.Files.FileStore.Backups(path); err != nil && len(backups) > 0 {
				w.refuse(path, err)
			}
			return err
		},
		Then: func() { w.enter(opened) },
	})
}

// openDemo keeps the GM's changes from one visit to the next. Each version has its own demo.
func (w *Window) openDemo() {
	path := filepath.Join(w.Folder, "Khatam "+assets.Version+" demo"+campaign.Extension)
	if _, err := os.Stat(path); err == nil {
		w.Open(path)
		return
	}
	if w.host().Fail(os.MkdirAll(w.Folder, 0o750)) {
		return
	}
	w.show(widgets.Inset(20, 20, widgets.Narrow(600, widgets.Column(0, widgets.Gap(120), widgets.Title("Making the demo…")))))
	w.Scheduler.Background(func() func() {
		opened, err := demo.Create(w.Files, path)
		return func() {
			if err != nil {
				w.showWelcome()
				w.host().Fail(err)
			} else {
				w.enter(opened)
			}
		}
	})
}

// refuse says why a file cannot be opened, and offers its backups if it has any.
func (w *Window) refuse(path string, cause error) {
	canvas, items := w.Fyne.Canvas(), []widgets.Item{{Label: "Close"}}
	if backups, _ := w.Files.FileStore.Backups(path); len(backups) > 0 { // those that cannot be listed cannot be offered
		offer := func() {
			widgets.Tell(canvas, "Backups of "+fileName(path), w.backupList(path))
		}
		if w.desk != nil {
			offer = w.desk.gmOnly(offer)
		}
		items = []widgets.Item{{Label: restoreLabel, Do: offer}, items[0]}
	}
	widgets.Choose(canvas, "That campaign cannot be opened", widgets.Column(8, widgets.Body(cause.Error()), widgets.Small("Khatam has changed nothing.")), items...)
}

// Open opens a campaign file, or says why not.
func (w *Window) Open(path string) {
	defer widgets.Guard()
	if opened, err := w.Files.Open(path); err != nil {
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
