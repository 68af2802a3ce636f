package window

import (
	"errors"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// remedies say what the GM can do about each trouble, besides saving a copy.
var remedies = map[campaign.Trouble]string{
	campaign.DiskFull:  "Make room on the disk and try again",
	campaign.ReadOnly:  "Make it writable and try again",
	campaign.Missing:   "Put it back and try again",
	campaign.Replaced:  "Open the file that is there now",
	campaign.Locked:    "Try again once that program has finished",
	campaign.NoJournal: "Close the campaign and give it a shorter name or another folder",
	campaign.DiskFault: "Check the disk and try again",
}

// cope takes the errors for which the campaign's own file is at fault, and reports whether this is one.
func (d *desk) cope(err error) bool {
	trouble, troubled := errors.AsType[*campaign.FileError](err)
	if troubled && trouble.Trouble == campaign.Corrupt {
		// A file that is being overwritten reads as damaged.
		if cause, known := errors.AsType[*campaign.FileError](d.Campaign.Reachable()); known && cause.Trouble == campaign.Replaced {
			trouble = cause
		}
	}
	_, damaged := errors.AsType[campaign.DamagedError](err)
	switch {
	case damaged:
		widgets.Confirm(d.canvas(), "A record is damaged", widgets.Body("This needs a record that cannot be read, so nothing was changed."), checkLabel, d.gmOnly(d.check))
	case !troubled || trouble.Path != d.Campaign.Path():
		return false
	case trouble.Trouble == campaign.Corrupt:
		widgets.Confirm(d.canvas(), "The file is damaged", widgets.Body(sheet.Sentence(trouble.Error())+" Khatam has left it as it is."), restoreLabel, func() {
			widgets.CloseAll(d.canvas())
			d.showBackups()
		})
	default:
		d.alert(trouble)
		if !campaign.Held(err) { // which must not interrupt the typing
			widgets.Choose(d.canvas(), "That is not saved", widgets.Column(8, widgets.Body(sheet.Sentence(trouble.Error())),
				widgets.Body("What you typed is kept while Khatam is open. "+remedies[trouble.Trouble]+", or save a copy and go on in that."),
			), widgets.Item{Label: copyLabel, Do: d.askCopy}, widgets.Item{Label: "Close"})
		}
	}
	return true
}

// alarms is what the strip above the screen says.
type alarms struct {
	// file says why nothing can be saved, and backup why the last backup failed.
	file, backup string
	damage       bool
	// replaced says that another file is at the path, and lost that the file lacks changes which a backup has.
	replaced, lost bool
}

// alert says what keeps the file from being written, or with nil that nothing does.
func (d *desk) alert(trouble *campaign.FileError) {
	now := d.alarms
	now.file, now.replaced = "", false
	if trouble != nil {
		now.file, now.replaced = "Changes cannot be saved: "+trouble.Error()+".", trouble.Trouble == campaign.Replaced
		if trouble.Kept != "" {
			now.file += " Your version is safe among the backups."
		}
	}
	d.raise(now)
}

func (d *desk) raise(now alarms) {
	now.lost = now.lost || d.Campaign.SetAside() != ""
	if now.damage = d.Campaign.MetDamage(); now == d.alarms {
		return
	}
	var notices []fyne.CanvasObject
	if now.replaced {
		notices = append(notices, widgets.Notice(sheet.Bad, now.file,
			widgets.NewButton("Go on with mine in a copy…", nil, d.askCopy),
			widgets.NewButton("Open the other version", nil, func() { d.window.Open(d.path) })))
	} else if now.file != "" {
		notices = append(notices, widgets.Notice(sheet.Bad, now.file, widgets.NewButton(copyLabel, nil, d.askCopy)))
	} else if now.backup != "" {
		notices = append(notices, widgets.Notice(sheet.Caution, now.backup, widgets.NewButton(copyLabel, nil, d.askCopy)))
	}
	if now.lost {
		dismiss := func() {
			now := d.alarms
			now.lost = false
			d.raise(now)
		}
		notices = append(notices, widgets.Notice(sheet.Caution, campaign.LostChanges("This file"),
			widgets.NewButton("Show the backups", nil, func() {
				dismiss()
				d.showBackups()
			}), widgets.NewButton("Dismiss", nil, dismiss)))
	}
	if now.damage {
		notices = append(notices, widgets.Notice(sheet.Caution, "A record in this file is damaged, and pages may be out of date about it.", widgets.NewButton(checkLabel, nil, d.gmOnly(d.check))))
	}
	d.alarms = now
	widgets.Fill(d.strip, widgets.Column(4, notices...))
	widgets.Show(d.strip, len(notices) > 0)
	widgets.Reflow(d.canvas())
}
