package window

import (
	"errors"
	"runtime/debug"
	"time"

	"khatam/domain/campaign"
)

// idleLooks is how many looks at an unchanged file make the campaign idle: two minutes of them.
const idleLooks = 120

// sighting is what one look at the file found.
type sighting struct {
	trouble  *campaign.FileError
	revision int64
}

// watch looks at the file every second. It does so in the background, since another program may hold
// the lock, and not behind a dialog, whose work may hold the connection.
func (d *desk) watch() {
	d.window.Scheduler.After(time.Second, func() {
		if d.window.desk != d {
			return
		}
		if d.canvas().Overlays().Top() != nil {
			d.watch()
			return
		}
		d.tidyMemory()
		troubled := d.alarms.file != ""
		d.window.Scheduler.Background(func() func() {
			seen := d.look(troubled)
			return func() {
				if d.watch(); d.window.desk == d && d.canvas().Overlays().Top() == nil {
					d.heed(seen, troubled)
				}
			}
		})
	})
}

// look also writes the held typing, as soon as a troubled file takes it.
func (d *desk) look(troubled bool) (seen sighting) {
	err := d.Campaign.Reachable()
	if err == nil && troubled {
		err = d.Campaign.Retry()
	}
	seen.trouble, _ = errors.AsType[*campaign.FileError](err)
	seen.revision, _ = d.Campaign.Revision() // a file that cannot be read says so when the GM next needs it
	return seen
}

func (d *desk) heed(seen sighting, retried bool) {
	if seen.trouble != nil || retried {
		d.alert(seen.trouble)
	} else {
		d.raise(d.alarms) // the screen may have met damage
	}
	if seen.trouble != nil && seen.trouble.Trouble == campaign.Replaced {
		return // the other version's changes are not this campaign's
	}
	if seen.revision != d.revision {
		d.revision, d.quiet = seen.revision, 0
		d.catchUp()
	} else if d.quiet++; d.quiet == idleLooks && seen.trouble == nil {
		d.backUp(campaign.WhenIdle, func(bool) {})
	}
}

// catchUp shows a change that another window or the command line has made.
func (d *desk) catchUp() {
	undo, redo, err := d.Campaign.Ends()
	if err == nil && (campaign.Top{Undo: undo.ID, Redo: redo.ID}) != d.top() {
		d.elsewhere = undo.ID
		d.changed(nil)
	}
}

// tidyMemory hands back what old screens have freed, which Go would otherwise keep for minutes. Fyne
// holds each for a minute, and lets it go only when it next paints.
func (d *desk) tidyMemory() {
	const seconds = 15
	if d.untidy > 0 {
		if d.untidy++; d.untidy > seconds {
			d.untidy = 0
			go debug.FreeOSMemory()
		}
	}
}
