package window

import (
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/assets"
	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/parts"
)

func (w *Window) showWelcome() { w.whenSafe(w.drawWelcome) }

func (w *Window) drawWelcome() {
	w.Fyne.SetTitle("Khatam")
	w.setMenu()
	brand := parts.Row(22, parts.Middle, 1, parts.Picture("icon.png", assets.Icon, 112), parts.Column(4,
		parts.Title("Khatam").Sized(44).In(sheet.Accent),
		parts.Body("Campaigns of summoning magic. Every number explains itself, the odds come before the dice, "+
			"the books keep themselves, and anything can be undone.").In(sheet.Faint),
	))
	actions := parts.Wrap(10,
		parts.NewButton("New campaign…", theme.ContentAddIcon(), w.askNew).Primary(),
		parts.NewButton("Open…", theme.FolderOpenIcon(), w.askOpen),
		parts.NewButton("Try the demo", theme.MediaPlayIcon(), w.openDemo),
	)
	recent := w.recentList()
	content := parts.Column(26, parts.Gap(50), brand, actions, parts.Card("Recent campaigns", recent))
	w.show(parts.NewScroll(parts.Inset(20, 20, parts.Narrow(600, content))))
	parts.FocusFirst(w.Fyne.Canvas(), actions)
	parts.FocusFirst(w.Fyne.Canvas(), recent)
}

func (w *Window) recentList() fyne.CanvasObject {
	list := parts.Column(6)
	for _, path := range w.recentWithout("") {
		name, where := fileName(path), filepath.Dir(path)
		if _, err := os.Stat(path); err != nil {
			where = "No longer in " + where
		}
		open := parts.NewTap(name, parts.Inset(4, 4, parts.Column(0, parts.Body(name).OneLine(), parts.Small(where).OneLine())), func() { w.Open(path) })
		forget := parts.IconButton("Forget "+name, theme.CancelIcon(), func() {
			w.app.Preferences().SetStringList(recentKey, w.recentWithout(path))
			w.showWelcome()
		})
		list.Objects = append(list.Objects, parts.Row(8, parts.Middle, 0, open, forget))
	}
	if len(list.Objects) == 0 {
		return parts.Body("None yet. The demo has a summoning set up and ready to roll.").In(sheet.Faint)
	}
	return list
}

func (w *Window) askOpen() {
	var popup *parts.Popup
	open := func(path string) {
		popup.Close()
		w.Open(path)
	}
	folder := w.app.Preferences().StringWithFallback(folderKey, w.Folder)
	nearby := parts.Column(6)
	files, _ := os.ReadDir(folder) // a folder that cannot be read has nothing to offer
	for _, file := range files {
		if name, found := strings.CutSuffix(file.Name(), campaign.Extension); found {
			nearby.Objects = append(nearby.Objects, parts.Link(name, func() { open(filepath.Join(folder, file.Name())) }))
		}
	}
	if len(nearby.Objects) > 0 {
		nearby = parts.Column(6, parts.Small("In "+folder), nearby)
	}
	browse := parts.NewButton("Browse…", theme.FolderOpenIcon(), func() {
		popup.Close()
		w.Browse(w.Fyne, []string{campaign.Extension}, w.Open)
	})
	var path string
	var opened *campaign.Campaign
	popup = w.host().Ask(form.Question{
		Title: "Open a campaign", Action: "Open",
		Form:  record.Listed{record.Line("path", "File", &path).Needed().Or("type or paste its path")},
		Below: parts.Column(12, parts.Wrap(0, browse), nearby),
		Do: func() (err error) {
			if path = strings.Trim(path, `"'`); !filepath.IsAbs(path) {
				path = filepath.Join(folder, path)
			}
			opened, err = w.Library.Open(path)
			if backups, _ := w.Library.Shelf.Backups(path); err != nil && len(backups) > 0 {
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
	w.show(parts.Inset(20, 20, parts.Narrow(600, parts.Column(0, parts.Gap(120), parts.Title("Making the demo…")))))
	w.Pace.Background(func() func() {
		opened, err := w.Library.CreateDemo(path)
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

func (w *Window) askNew() {
	catalog := w.Library.Catalog
	founding := campaign.Founding{Date: calendar.On(1, calendar.Spring, 1220)}
	about := parts.Column(4)
	var systems []record.Option
	for _, system := range catalog.Systems {
		systems = append(systems, record.Option{Key: system.Key, Label: system.Name})
		about.Objects = append(about.Objects, parts.Small(system.Name+". "+system.About))
	}
	founding.Systems = catalog.SystemKeys()
	place := w.newPlace()
	var opened *campaign.Campaign
	var path string
	w.host().Ask(form.Question{
		Title: "New campaign", Action: "Create",
		Form: record.Listed{
			record.Line("name", "Name", &founding.Name).Needed(),
			record.Date("date", "First day", &founding.Date).Needed(),
			record.Several("systems", "Rule systems", &founding.Systems, systems).Needed(),
		},
		Below: parts.Column(12, about, place.content),
		Do: func() (err error) {
			if path, err = place.pathFor(founding.Name, campaign.Extension); err == nil {
				opened, err = w.Library.Create(path, founding)
			}
			return err
		},
		Then: func() { w.enter(opened) },
	})
}
