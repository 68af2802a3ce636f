package window

import (
	"errors"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/sheet"
	"khatam/ui/parts"
)

// remedies say what the GM can do about each trouble, besides saving a copy.
var remedies = map[campaign.Trouble]string{
	campaign.DiskFull:  "Make room on the disk and try again",
	campaign.ReadOnly:  "Make it writable and try again",
	campaign.Missing:   "Put it back and try again",
	campaign.Replaced:  "Open the file that is there now",
	campaign.Locked:    "Try again once that program has finished",
	campaign.DiskFault: "Check the disk and try again",
}

// cope takes the errors for which the campaign's own file is at fault, and reports whether this is one.
func (d *desk) cope(err error) bool {
	trouble, troubled := errors.AsType[*campaign.FileError](err)
	_, damaged := errors.AsType[campaign.DamagedError](err)
	switch {
	case damaged:
		parts.Confirm(d.canvas(), "A record is damaged", parts.Body("This needs a record that cannot be read, so nothing was changed."), checkLabel, d.gmOnly(d.check))
	case !troubled || trouble.Path != d.Campaign.Path():
		return false
	case trouble.Trouble == campaign.Corrupt:
		parts.Confirm(d.canvas(), "The file is damaged", parts.Body(sheet.Sentence(trouble.Error())+" Khatam has left it as it is."), restoreLabel, func() {
			parts.CloseAll(d.canvas())
			d.showBackups()
		})
	default:
		d.alert(trouble)
		if !campaign.Held(err) { // which must not interrupt the typing
			parts.Choose(d.canvas(), "That is not saved", parts.Column(8, parts.Body(sheet.Sentence(trouble.Error())),
				parts.Body("What you typed is kept while Khatam is open. "+remedies[trouble.Trouble]+", or save a copy and go on in that."),
			), parts.Item{Label: copyLabel, Do: d.askCopy}, parts.Item{Label: "Close"})
		}
	}
	return true
}

// alarms is what the strip above the screen says.
type alarms struct {
	// file says why nothing can be saved, and backup why the last backup failed.
	file, backup string
	damage       bool
}

// alert says what keeps the file from being written, or with nil that nothing does.
func (d *desk) alert(trouble *campaign.FileError) {
	now := d.alarms
	if now.file = ""; trouble != nil {
		now.file = "Changes cannot be saved: " + trouble.Error() + "."
	}
	d.raise(now)
}

func (d *desk) raise(now alarms) {
	if now.damage = d.Campaign.MetDamage(); now == d.alarms {
		return
	}
	var notices []fyne.CanvasObject
	if now.file != "" {
		notices = append(notices, parts.Notice(sheet.Bad, now.file, parts.NewButton(copyLabel, nil, d.askCopy)))
	} else if now.backup != "" {
		notices = append(notices, parts.Notice(sheet.Caution, now.backup, parts.NewButton(copyLabel, nil, d.askCopy)))
	}
	if now.damage {
		notices = append(notices, parts.Notice(sheet.Caution, "A record in this file is damaged, and pages may be out of date about it.", parts.NewButton(checkLabel, nil, d.gmOnly(d.check))))
	}
	d.alarms = now
	parts.Fill(d.strip, parts.Column(4, notices...))
	parts.Show(d.strip, len(notices) > 0)
	parts.Reflow(d.canvas())
}
