package window

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"khatam/domain/sheet"
	"khatam/ui/parts"
)

// place is a folder that the GM can change. Fyne's save dialog empties the chosen file before it tells
// the app, so a name and a folder stand in for it.
type place struct {
	content fyne.CanvasObject
	folder  string
}

func (w *Window) newPlace() *place {
	p := &place{folder: w.app.Preferences().StringWithFallback(folderKey, w.Folder)}
	shown := parts.Body(p.folder)
	change := parts.NewButton("Change folder…", nil, func() {
		picker := dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
			if !w.host().Fail(err) && folder != nil {
				p.folder = folder.Path()
				w.app.Preferences().SetString(folderKey, p.folder)
				shown.Set(p.folder)
				parts.Reflow(w.Fyne.Canvas())
			}
		}, w.Fyne)
		picker.Resize(w.Fyne.Canvas().Size().SubtractWidthHeight(160, 100))
		picker.Show()
	})
	p.content = parts.Row(8, parts.Middle, 0, parts.Column(2, parts.Small("Saved in").In(sheet.Plain), shown), change)
	return p
}

// pathFor makes the folder, and names a file in it without the signs that some disks refuse.
func (p *place) pathFor(name, extension string) (string, error) {
	name = strings.Trim(strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, strings.TrimSuffix(name, extension)), ". ")
	if name == "" {
		return "", errors.New("the name needs a letter or a digit")
	}
	return filepath.Join(p.folder, name+extension), os.MkdirAll(p.folder, 0o750)
}
