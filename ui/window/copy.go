package window

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/parts"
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
	place, above := w.newPlace(), parts.Column(8, parts.Body(file.about))
	if failure != nil {
		above.Objects = append(above.Objects, parts.Notice(sheet.Bad, sheet.Sentence(failure.Error())))
	}
	var path string
	form.Host{Window: w.Fyne}.Ask(form.Question{
		Title: file.title, Action: file.action, Above: above, Below: place.content,
		Form: record.Listed{record.Line("name", "File name", &file.name).Needed()},
		Do: func() (err error) {
			path, err = place.pathFor(file.name, campaign.Extension)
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

// await works on a whole file in the background, behind a dialog that keeps the GM from starting more.
func (w *Window) await(title string, work func() error, then func(error)) {
	d, popup := w.desk, parts.Dialog(w.Fyne.Canvas(), title, parts.Body("This takes a moment…"))
	w.Pace.Background(func() func() {
		err := work()
		return func() {
			if popup.Close(); w.desk == d {
				then(err)
			}
		}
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
		write: func(path string) error { return w.Library.SaveCopy(d.campaign, path) },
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
	err := d.window.Library.Switch(d.campaign, path)
	d.path = d.campaign.Path()
	d.window.remember(d.path)
	d.raise(alarms{})
	return err
}

// rescue saves a copy among the recent campaigns, for when the app must stop and cannot ask.
func (d *desk) rescue() error {
	w := d.window
	path := filepath.Join(w.Folder, fileName(d.path)+w.Library.Now().Format(" rescued 2006-01-02 150405")+campaign.Extension)
	if err := errors.Join(os.MkdirAll(w.Folder, 0o750), w.Library.SaveCopy(d.campaign, path)); err != nil {
		return err
	}
	w.remember(path)
	return nil
}
