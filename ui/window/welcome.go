package window

import (
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/assets"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

func (w *Window) showWelcome() { w.whenSafe(w.drawWelcome) }

func (w *Window) drawWelcome() {
	w.Fyne.SetTitle("Khatam")
	w.setMenu()
	brand := widgets.Row(22, widgets.Middle, 1, widgets.Picture("icon.png", assets.Icon, 112), widgets.Column(4,
		widgets.Title("Khatam").Sized(44).In(sheet.Accent),
		widgets.Body("Campaigns of summoning magic. Every number explains itself, the odds come before the dice, "+
			"the books keep themselves, and anything can be undone.").In(sheet.Faint),
	))
	actions := widgets.Wrap(10,
		widgets.NewButton("New campaign…", theme.ContentAddIcon(), w.askNew).Primary(),
		widgets.NewButton("Open…", theme.FolderOpenIcon(), w.askOpen),
		widgets.NewButton("Try the demo", theme.MediaPlayIcon(), w.openDemo),
	)
	recent := w.recentList()
	content := widgets.Column(26, widgets.Gap(50), brand, actions, widgets.Card("Recent campaigns", recent))
	w.show(widgets.NewScroll(widgets.Inset(20, 20, widgets.Narrow(600, content))))
	widgets.FocusFirst(w.Fyne.Canvas(), actions)
	widgets.FocusFirst(w.Fyne.Canvas(), recent)
}

func (w *Window) recentList() fyne.CanvasObject {
	list := widgets.Column(6)
	for _, path := range w.recentWithout("") {
		name, where := fileName(path), filepath.Dir(path)
		if _, err := os.Stat(path); err != nil {
			where = "No longer in " + where
		}
		open := widgets.NewTap(name, widgets.Inset(4, 4, widgets.Column(0, widgets.Body(name).OneLine(), widgets.Small(where).OneLine())), func() { w.Open(path) })
		forget := widgets.IconButton("Forget "+name, theme.CancelIcon(), func() {
			w.app.Preferences().SetStringList(recentKey, w.recentWithout(path))
			w.showWelcome()
		})
		list.Objects = append(list.Objects, widgets.Row(8, widgets.Middle, 0, open, forget))
	}
	if len(list.Objects) == 0 {
		return widgets.Body("None yet. The demo has a summoning set up and ready to roll.").In(sheet.Faint)
	}
	return list
}
