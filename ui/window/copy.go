package window

import (
	"path/filepath"
	"strings"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/widgets"
)

const copyLabel = "Save a copy…"

func fileName(path string) string { return strings.TrimSuffix(filepath.Base(path), campaign.Extension) }

// newFile is a campaign file that the GM is asked to name.
type newFile struct {
	title, action, about, name string
	// write runs in the background.
	write func(path string) error
	then  func(path string)
}

// askNewFile asks again, with the cause, if the file cannot be written.
func (w *Window) askNewFile(file newFile, failure error) {
	where, above := w.chooseFolder(), widgets.Column(8, widgets.Body(file.about))
	if failure != nil {
		above.Objects = append(above.Objects, widgets.Notice(sheet.Bad, sheet.Sentence(failure.Error())))
	}
	var path string
	form.Host{Window: w.Fyne}.Ask(form.Question{
		Title: file.title, Action: file.action, Above: above, Below: where.content,
		Form: record.Listed{record.Line("name", "File name", &file.name).Needed()},
		Do: func() (err error) {
			path, err = where.pathFor(file.name, campaign.Extension)
			return err
		},
		Then: func() {
			w.await(file.title, func() error { return file.write(path) }, func(err error) {
				if err != nil {
					w.askNewFile(file, err)
				} else {
					file.then(path)
				}
			})
		},
	})
}

func (d *desk) askCopy() { d.askCopyThen(func() {}) }

// askCopyThen goes on in the copy if the campaign's own file takes no changes.
func (d *desk) askCopyThen(then func()) {
	w, moving := d.window, d.alarms.file != ""
	about := "The copy has every record, the history and your unfinished work. You go on in this campaign."
	if moving {
		about = "The copy has every record, the history and what you typed. You go on in the copy, just where you are."
	}
	w.askNewFile(newFile{
		title: "Save a copy", action: "Save the copy", about: about, name: fileName(d.path) + " copy",
		write: func(path string) error { return w.Files.SaveCopy(d.Campaign, path) },
		then: func(path string) {
			if moving && d.Fail(d.moveTo(path)) {
				return
			}
			d.status.Set("Saved a copy in " + path)
			if moving {
				d.status.Set("Changes are now saved in " + path)
			}
			then()
		},
	}, nil)
}

func (d *desk) moveTo(path string) error {
	err := d.window.Files.Switch(d.Campaign, path)
	d.path = d.Campaign.Path()
	d.window.remember(d.path)
	d.raise(alarms{})
	return err
}
