package window

import (
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"khatam/assets"
	"khatam/domain/sheet"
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
