package window

import (
	"errors"
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"
	"github.com/dustin/go-humanize"

	"khatam/domain/campaign"
	"khatam/domain/sheet"
	"khatam/ui/parts"
)

const (
	restoreLabel = "Restore from a backup…"
	neverOver    = "Restoring makes a new file, and leaves this campaign as it is."
)

func (d *desk) showBackups() { d.visit(route{place: restoring}) }

func (d *desk) restoreScreen() screen {
	now := parts.NewButton("Back up now", nil, func() {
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
	rule := parts.Small("A backup is made on closing and after two idle minutes if anything has changed, and before any upgrade. " + campaign.BackupRule)
	scroll := pageScroll(d.painter.Header(heading, now), parts.Card("", d.window.backupList(d.path)), rule)
	return screen{content: scroll, scroll: scroll}
}

// backupList fills itself in the background, since it opens every backup.
func (w *Window) backupList(path string) fyne.CanvasObject {
	list := parts.Column(8, parts.Body("Reading the backups…").In(sheet.Faint))
	w.Pace.Background(func() func() {
		all, err := w.Library.Survey(path)
		return func() {
			parts.Fill(list)
			var bytes int64
			for _, holdings := range all {
				list.Objects, bytes = append(list.Objects, w.backupLine(path, holdings), parts.Rule()), bytes+holdings.Bytes
			}
			foot := parts.Body("There are no backups yet.").In(sheet.Faint)
			if err != nil {
				foot = parts.Body(sheet.Sentence(err.Error())).In(sheet.Bad)
			} else if len(all) > 0 {
				foot = parts.Small(humanize.IBytes(uint64(bytes)) + " in " + filepath.Dir(all[0].Path))
			}
			list.Objects = append(list.Objects, foot)
			parts.Reflow(w.Fyne.Canvas())
		}
	})
	return list
}

func (w *Window) backupLine(path string, holdings campaign.Holdings) fyne.CanvasObject {
	when, tally := holdings.At.Format(clockTime), parts.Body(holdings.Tally()).Sized(13)
	lines := parts.Column(1, parts.Wrap(8, parts.Body(when).Bold(), parts.Small(sheet.Dotted(string(holdings.Occasion), humanize.IBytes(uint64(holdings.Bytes))))), tally)
	if holdings.Fault != "" {
		tally.In(sheet.Bad)
	} else if holdings.Last != "" {
		lines.Objects = append(lines.Objects, parts.Small("Last change: "+holdings.Last))
	}
	restore := parts.NewButton("Restore…", nil, func() {
		w.askNewFile(newFile{
			title: "Restore the backup of " + when, action: "Restore and open", about: neverOver,
			name:  fileName(path) + holdings.At.Format(" as of 2 Jan 2006 15.04"),
			write: func(to string) error { return w.Library.Restore(holdings.Backup, to) },
			then: func(restored string) {
				parts.CloseAll(w.Fyne.Canvas())
				w.Open(restored)
			},
		}, nil)
	})
	restore.Label = "Restore " + when
	return parts.Row(8, parts.Middle, 0, lines, restore)
}

// backUp works in the background, and quitting waits for it.
func (w *Window) backUp(path string, occasion campaign.Occasion, then func(made bool, err error)) {
	w.backingUp.Add(1)
	w.Pace.Background(func() func() {
		defer w.backingUp.Done()
		w.oneBackup.Lock()
		defer w.oneBackup.Unlock()
		made, err := w.Library.BackUp(path, occasion)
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
