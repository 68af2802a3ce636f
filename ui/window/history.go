package window

import (
	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/history"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// historyPage is how many changes are listed at once.
const historyPage = 40

// clockTime is how the real date and time are written.
const clockTime = "2 Jan 2006, 15:04"

// historyScreen lists the changes to the campaign, or to one record.
func (d *desk) historyScreen(to route) (screen, error) {
	heading := sheet.Page{Title: "History", Subtitle: "Every change, the newest first. Undo takes them back from the top. Open one to take it back alone."}
	if to.id != "" {
		heading = sheet.Page{Title: "History of " + record.NameOf(d.Campaign.View(), to.id), Subtitle: "The changes that touched it, the newest first. Open one to put the record back as it then was."}
	}
	list, foot := widgets.Column(6), widgets.Wrap(0)
	var more func() error
	more = func() error {
		changesets, err := d.Campaign.History(campaign.HistoryQuery{Record: to.id, Offset: len(list.Objects), Limit: historyPage})
		for _, changeset := range changesets {
			list.Objects = append(list.Objects, d.historyLine(to.id, changeset, len(list.Objects) == 0 && !d.Campaign.Bulky(changeset.ID)))
		}
		widgets.Fill(foot)
		if len(changesets) == historyPage {
			widgets.Fill(foot, widgets.Link("Show earlier changes", func() {
				d.Fail(more())
				widgets.Reflow(d.canvas())
			}))
		} else if len(list.Objects) == 0 {
			widgets.Fill(foot, widgets.Body("Nothing has been changed yet.").In(sheet.Faint))
		} else if to.id == rules.SettingsID { // the one record that no change made
			widgets.Fill(foot, widgets.Link("Put it back as it was founded…", func() { d.askPutBack(to.id, 0) }))
		}
		return err
	}
	scroll := pageScroll(d.painter.Header(heading), widgets.Card("", list, foot))
	return screen{content: scroll, scroll: scroll, shown: func() { widgets.FocusFirst(d.canvas(), list) }}, more()
}

// historyLine opens on what a change did, field by field. The id is of the record whose history this is, if any.
func (d *desk) historyLine(id record.ID, changeset campaign.Changeset, open bool) fyne.CanvasObject {
	arrow, label, details := widgets.Body("").In(sheet.Accent), widgets.Body(changeset.Label), widgets.Column(0)
	when := changeset.At.Format(clockTime)
	if changeset.Undone {
		label.In(sheet.Faint)
		when = "undone · " + when
	}
	draw := func(drawn func()) {
		arrow.Set(widgets.Arrow(open))
		widgets.Fill(details)
		if !open {
			drawn()
			return
		}
		var diffs []record.Diff
		d.overChange(changeset.ID, func(opened *campaign.Campaign) (err error) {
			diffs, err = history.Diffs(opened, changeset.ID)
			return err
		}, func(err error) {
			if !d.Fail(err) {
				widgets.Fill(details, widgets.Inset(20, 4, d.waysBack(id, changeset)), widgets.Inset(20, 4, d.painter.Diffs(diffs)))
				drawn()
			}
		})
	}
	draw(func() {})
	return widgets.Column(2, widgets.NewTap(changeset.Label, widgets.Inset(0, 2, widgets.Row(8, widgets.Top, 1, widgets.Wide(12, arrow), label, widgets.Small(when))), func() {
		open = !open
		draw(func() { widgets.Reflow(d.canvas()) })
	}), details)
}

// waysBack offers to take a change back, and in a record's own history to put the record back to it.
func (d *desk) waysBack(id record.ID, changeset campaign.Changeset) fyne.CanvasObject {
	if changeset.Undone {
		return widgets.Gap(0)
	}
	ways := widgets.Wrap(8, widgets.Chip("Take back only this…", func() { d.askRevert(changeset.ID) }).Named("Take back "+changeset.Label))
	if id != "" {
		ways.Objects = append(ways.Objects, widgets.Chip("Put the record back to this version…", func() { d.askPutBack(id, changeset.ID) }))
	}
	return ways
}
