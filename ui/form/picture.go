package form

import (
	"cmp"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"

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
