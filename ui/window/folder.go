package window

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// folderChoice is a folder that the GM can change. Fyne's save dialog empties the chosen file before it tells
// the app, so a name and a folder stand in for it.
type folderChoice struct {
	content fyne.CanvasObject
	folder  string
}

func (w *Window) chooseFolder() *folderChoice {
	f := &folderChoice{folder: w.app.Preferences().StringWithFallback(folderKey, w.Folder)}
	shown := widgets.Body(f.folder)
	change := widgets.NewButton("Change folder…", nil, func() {
		picker := dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
			if !w.host().Fail(err) && folder != nil {
				f.folder = filepath.FromSlash(folder.Path())
				w.app.Preferences().SetString(folderKey, f.folder)
				shown.Set(f.folder)
				widgets.Reflow(w.Fyne.Canvas())
			}
		}, w.Fyne)
		widgets.ShowFileDialog(w.Fyne.Canvas(), picker)
	})
	f.content = widgets.Row(8, widgets.Middle, 0, widgets.Column(2, widgets.Small("Saved in").In(sheet.Plain), shown), change)
	return f
}

// deviceName matches the names that Windows keeps for devices, whatever extension follows them.
var deviceName = regexp.MustCompile(`(?i)^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[0-9¹²³]) *(\.|$)`)

// pathFor makes the folder, and names a file in it without the signs and names that some systems refuse.
// It does so on every system, because files travel.
func (f *folderChoice) pathFor(name, extension string) (string, error) {
	name = strings.Trim(strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, strings.TrimSuffix(name, extension)), ". ")
	if name == "" {
		return "", errors.New("the name needs a letter or a digit")
	}
	name = deviceName.ReplaceAllString(name, "${1}-${2}")
	return filepath.Join(f.folder, name+extension), os.MkdirAll(f.folder, 0o750)
}

// unlessTaken asks before a file is replaced, and never lets that be the campaign.
func (d *desk) unlessTaken(path string, write func()) {
	taken, err := os.Stat(path)
	if err != nil {
		write()
	} else if own, err := os.Stat(d.path); err == nil && os.SameFile(own, taken) {
		d.Fail(errors.New(path + " is the campaign itself"))
	} else {
		widgets.Confirm(d.canvas(), "Replace the file?", widgets.Body(path+" exists already."), "Replace it", write)
	}
}
