package window

import (
	"errors"
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"
	"github.com/dustin/go-humanize"

	"khatam/domain/backup"
	"khatam/domain/campaign"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

const (
	restoreLabel = "Restore from a backup…"
	neverOver    = "Restoring makes a new file, and leaves this campaign as it is."
)

func (d *desk) showBackups() { d.visit(route{place: restoring}) }

func (d *desk) restoreScreen() screen {
	now := widgets.NewButton("Back up now", nil, func() {
		d.backUp(campaign.OnRequest, func(made bool) {
			if d.route().place == restoring {
				d.changed(nil)
			}
			if !made {
				d.status.Set("Nothing has changed since the newest backup.")
			}
		})
	})
	heading := sheet.Page{Title: "Restore from a backup", Subtitle: neverOver}
	rule := widgets.Small("A backup is made on closing and after two idle minutes if anything has changed, and before any upgrade. " + backup.Rule)
	scroll := pageScroll(d.painter.Header(heading, now), widgets.Card("", d.window.backupList(d.path)), rule)
	return screen{content: scroll, scroll: scroll}
}

// backupList fills itself in the background, since it opens every backup.
func (w *Window) backupList(path string) fyne.CanvasObject {
	list := widgets.Column(8, widgets.Body("Reading the backups…").In(sheet.Faint))
	w.Scheduler.Background(func() func() {
		all, err := backup.Describe(w.Files, path)
		return func() {
			widgets.Fill(list)
			var bytes int64
			for _, info := range all {
				list.Objects, bytes = append(list.Objects, w.backupLine(path, info), widgets.Rule()), bytes+info.Bytes
			}
			foot := widgets.Body("There are no backups yet.").In(sheet.Faint)
			if err != nil {
				foot = widgets.Body(sheet.Sentence(err.Error())).In(sheet.Bad)
			} else if len(all) > 0 {
				foot = widgets.Small(humanize.IBytes(uint64(bytes)) + " in " + filepath.Dir(all[0].Path))
			}
			list.Objects = append(list.Objects, foot)
			widgets.Reflow(w.Fyne.Canvas())
		}
	})
	return list
}

func (w *Window) backupLine(path string, info backup.Info) fyne.CanvasObject {
	when, tally := info.At.Format(clockTime), widgets.Body(info.Tally()).Sized(13)
	lines := widgets.Column(1, widgets.Wrap(8, widgets.Body(when).Bold(), widgets.Small(sheet.Dotted(string(info.Occasion), humanize.IBytes(uint64(info.Bytes))))), tally)
	if info.Fault != "" {
		tally.In(sheet.Bad)
	} else if info.Last != "" {
		lines.Objects = append(lines.Objects, widgets.Small("Last change: "+info.Last))
	}
	restore := widgets.NewButton("Restore…", nil, func() {
		w.askNewFile(newFile{
			title: "Restore the backup of " + when, action: "Restore and open", about: neverOver,
			name:  fileName(path) + info.At.Format(" as of 2 Jan 2006 15.04"),
			write: func(to string) error { return backup.Restore(w.Files, info.Backup, to) },
			then: func(restored string) {
				widgets.CloseAll(w.Fyne.Canvas())
				w.Open(restored)
			},
		}, nil)
	})
	restore.Label = "Restore " + when
	return widgets.Row(8, widgets.Middle, 0, lines, restore)
}

// backUp works in the background, and quitting waits for it.
func (w *Window) backUp(path string, occasion campaign.Occasion, then func(made bool, err error)) {
	w.backingUp.Add(1)
	w.Scheduler.Background(func() func() {
		defer w.backingUp.Done()
		w.oneBackup.Lock()
		defer w.oneBackup.Unlock()
		made, err := backup.Make(w.Files, path, occasion)
		if errors.Is(err, campaign.ErrGaveWay) {
			return func() {} // that change will have a backup of its own
		} else if err != nil {
			err = fmt.Errorf("%s could not be backed up: %w", fileName(path), err)
			fyne.LogError("backup", err) // the window may be gone
		}
		return func() { then(made, err) }
	})
}

func (d *desk) backUp(occasion campaign.Occasion, then func(made bool)) {
	d.window.backUp(d.path, occasion, func(made bool, err error) {
		if d.window.desk != d {
			return
		}
		now := d.alarms
		if now.backup = ""; err != nil {
			now.backup = sheet.Sentence(err.Error())
		}
		if d.raise(now); err == nil {
			then(made)
		}
	})
}
