package window

import (
	"context"
	"errors"

	"khatam/domain/campaign"
	"khatam/domain/transfer"
)

func (d *desk) undo() { d.step((*campaign.Campaign).Undo, func() int64 { return d.undoTop.ID }) }

func (d *desk) redo() { d.step((*campaign.Campaign).Redo, func() int64 { return d.redoTop.ID }) }

// step undoes or redoes the change that the status line names. An open form is saved first, and is
// then itself the change to take back.
func (d *desk) step(travel func(*campaign.Campaign, int64) (campaign.Changeset, error), top func() int64) {
	if d.route().place == sitting {
		return
	}
	working := d.screen.working
	d.leave()
	if working {
		d.drawFrame()
	}
	var err error
	if d.Campaign.Bulky(top()) {
		d.stepSlowly(travel, top())
		return
	} else if top() != 0 {
		_, err = travel(d.Campaign, top())
	}
	d.draw()
	d.Fail(err)
}

// stepSlowly undoes or redoes a bulky change, such as an import.
func (d *desk) stepSlowly(travel func(*campaign.Campaign, int64) (campaign.Changeset, error), changeset int64) {
	d.undertake("This is a large change", func(errand transfer.Errand) error {
		_, err := travel(d.Campaign.On(errand), changeset)
		return err
	}, func(err error) {
		if d.draw(); !errors.Is(err, context.Canceled) {
			d.Fail(err)
		}
	})
}

// top is the undo stack as the screen last showed it.
func (d *desk) top() campaign.Top { return campaign.Top{Undo: d.undoTop.ID, Redo: d.redoTop.ID} }
