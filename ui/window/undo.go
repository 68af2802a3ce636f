package window

import "khatam/domain/campaign"

func (d *desk) undo() { d.step((*campaign.Campaign).Undo, func() int64 { return d.undoTop.ID }) }

func (d *desk) redo() { d.step((*campaign.Campaign).Redo, func() int64 { return d.redoTop.ID }) }

// step undoes or redoes the change that the status line names. An open form is saved first, and is
// then itself the change to take back.
func (d *desk) step(travel func(*campaign.Campaign, int64) (campaign.Changeset, error), top func() int64) {
	if d.route().place == inRitual {
		return
	}
	working := d.screen.working
	d.leave()
	if working {
		d.drawFrame()
	}
	change := top()
	if change == 0 {
		d.draw()
		return
	}
	d.overChange(change, func(opened *campaign.Campaign) error {
		_, err := travel(opened, change)
		return err
	}, func(err error) {
		d.draw()
		d.Fail(err)
	})
}

// top is the undo stack as the screen last showed it.
func (d *desk) top() campaign.Top { return campaign.Top{Undo: d.undoTop.ID, Redo: d.redoTop.ID} }
