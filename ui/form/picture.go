package form

import (
	"cmp"
	"errors"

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
		f.typing.Type(path, string(hash))
		draw()
		f.changed(path)
	}
	choose := parts.NewButton("Choose a picture…", nil, func() {
		f.host.ChooseFile([]string{".png", ".jpg", ".jpeg"}, func(file fyne.URIReadCloser) error {
			hash, err := f.host.Campaign.Attach(file)
			if err == nil {
				set(hash)
			}
			return err
		})
	})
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

// ChooseFile lets the GM pick a file to read.
func (h Host) ChooseFile(extensions []string, read func(fyne.URIReadCloser) error) {
	picker := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if file != nil {
			err = errors.Join(read(file), file.Close())
		}
		h.Fail(err)
	}, h.Window)
	picker.SetFilter(storage.NewExtensionFileFilter(extensions))
	picker.Resize(h.Window.Canvas().Size().SubtractWidthHeight(160, 100))
	picker.Show()
}
