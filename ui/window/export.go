package window

import (
	"bytes"
	"os"

	"khatam/domain/record"
	"khatam/ui/form"
	"khatam/ui/parts"
)

func (d *desk) askExport() {
	name, place := d.settings.Name, d.window.newPlace()
	var path string
	d.Ask(form.Question{
		Title: "Export as JSON", Action: "Export",
		Above: parts.Body("Every record and picture, with the secrets and the GM notes. The undo history stays behind."),
		Form:  record.Listed{record.Line("name", "File name", &name).Needed()},
		Below: place.content,
		Do: func() (err error) {
			path, err = place.pathFor(name, ".json")
			return err
		},
		Then: func() {
			if _, err := os.Stat(path); err == nil {
				parts.Confirm(d.canvas(), "Replace the file?", parts.Body(path+" exists already."), "Replace it", func() { d.export(path) })
			} else {
				d.export(path)
			}
		},
	})
}

func (d *desk) export(path string) {
	d.status.Set("Exporting to " + path + "…")
	d.window.Pace.Background(func() func() {
		var exported bytes.Buffer
		err := d.campaign.Export(&exported)
		if err == nil {
			err = d.window.Library.Shelf.Publish(path, &exported)
		}
		return func() {
			if d.status.Set("Exported to " + path); d.Fail(err) {
				d.status.Set("The export failed.")
			}
		}
	})
}
