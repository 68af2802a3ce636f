package form

import (
	"cmp"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"khatam/domain/record"
	"khatam/ui/parts"
)

func (f *Form) pictureControl(path record.Path, field record.Field) fyne.CanvasObject {
	row := parts.Wrap(10)
	var draw func()
	set := func(hash record.Hash) {
		f.put(path, string(hash))
		draw()
		f.Sync()
	}
	choose := parts.NewButton("Choose a picture…", nil, func() {
		f.host.Browse(f.host.Window, []string{".png", ".jpg", ".jpeg"}, func(file string) {
			if hash, err := f.host.Campaign.AttachFile(os.DirFS(filepath.Dir(file)), filepath.Base(file)); !f.host.Fail(err) {
				set(hash)
			}
		})
	})
	choose.Label = string(path)
	draw = func() {
		hash := f.field(path).Value.(record.Image).Hash()
		parts.Fill(row, choose, parts.Small(cmp.Or(field.Placeholder, "none")))
		if hash != "" {
			parts.Fill(row, parts.Picture(string(hash), f.typing.View().Picture(hash), 48), choose, parts.Link("Remove", func() { set("") }))
		}
	}
	draw()
	return row
}

// Browser lets the GM pick a file with one of the extensions.
type Browser func(window fyne.Window, extensions []string, chosen func(path string))

// FileDialog is the Browser of the real window.
func FileDialog(window fyne.Window, extensions []string, chosen func(path string)) {
	picker := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if file != nil {
			err = file.Close()
		}
		if !(Host{Window: window}).Fail(err) && file != nil {
			chosen(file.URI().Path())
		}
	}, window)
	picker.SetFilter(storage.NewExtensionFileFilter(extensions))
	picker.Resize(window.Canvas().Size().SubtractWidthHeight(160, 100))
	picker.Show()
}
