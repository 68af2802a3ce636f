package window

import (
	"fmt"
	"maps"

	"fyne.io/fyne/v2"

	"khatam/domain/calc"
	"khatam/domain/campaign"
	"khatam/domain/history"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/page"
	"khatam/ui/widgets"
)

// reverting is the dialog that shows what taking back one change would do, and asks about each later change in its way.
type reverting struct {
	*desk
	change int64
	// taken are the conflicts that the GM has chosen to take back all the same.
	taken map[record.Clash]bool
	body  *fyne.Container
	popup *widgets.Popup
}

func (d *desk) askRevert(change int64) {
	r := &reverting{desk: d, change: change, taken: map[record.Clash]bool{}, body: widgets.Column(10)}
	r.preview(func(reversal history.Reversal) {
		proceed := widgets.NewButton("Take it back", nil, r.revert).Primary()
		r.popup = widgets.Cancellable(d.canvas(), "Take back “"+reversal.Change.Label+"”?", r.body, proceed)
	})
}

// ruling is the GM's choices as they now stand, for any goroutine.
func (r *reverting) ruling() history.Ruling {
	taken := maps.Clone(r.taken)
	return func(clash record.Clash) bool { return taken[clash] }
}

func (r *reverting) preview(then func(history.Reversal)) {
	var reversal history.Reversal
	ruling := r.ruling()
	r.overChange(r.change, func(opened *campaign.Campaign) (err error) {
		reversal, err = history.PreviewRevert(opened, r.change, ruling)
		return err
	}, func(err error) {
		if !r.Fail(err) && !r.watched { // the players may have begun to watch meanwhile
			r.fill(reversal)
			then(reversal)
		}
	})
}

func (r *reverting) fill(reversal history.Reversal) {
	const mostConflicts = 50
	widgets.Fill(r.body, widgets.Small("Everything later stays in place, and Undo brings this back."))
	for i, conflict := range reversal.Conflicts[:min(len(reversal.Conflicts), mostConflicts)] {
		r.body.Objects = append(r.body.Objects, r.conflictCard(i, conflict, r.taken[conflict.Clash], func(take bool) {
			r.taken[conflict.Clash] = take
			r.preview(func(history.Reversal) {
				widgets.Reflow(r.canvas())
				widgets.FocusNamed(r.canvas(), r.body, conflictLabel(i))
			})
		}))
	}
	if more := len(reversal.Conflicts) - mostConflicts; more > 0 {
		r.body.Objects = append(r.body.Objects, widgets.Notice(sheet.Caution, "In "+calc.Count(more, "more conflict")+", what came later is kept."))
	}
	var changes fyne.CanvasObject = widgets.Small("Nothing is left to take back.")
	if len(reversal.Diffs) > 0 {
		changes = page.Painter{}.Diffs(reversal.Diffs)
	}
	r.body.Objects = append(r.body.Objects, widgets.Card("What it does", changes))
}

func (r *reverting) revert() {
	r.popup.Close()
	ruling := r.ruling()
	r.overChange(r.change, func(opened *campaign.Campaign) error {
		_, err := history.Revert(opened, r.change, ruling)
		return err
	}, r.changed)
}

func conflictLabel(i int) string { return fmt.Sprint("Conflict ", i+1) }

func (d *desk) conflictCard(i int, conflict history.Conflict, taken bool, rule func(take bool)) fyne.CanvasObject {
	lines := widgets.Column(4, widgets.Body(conflict.Name+": "+conflict.Label).Bold(), d.painter.Block(sheet.Facts{
		{Label: "Taking it back gives", Value: sheet.Words(conflict.To)}, {Label: "It is now", Value: sheet.Words(conflict.Now)}, {Label: "Last changed by", Value: sheet.Words(conflict.By)},
	}))
	if conflict.Firm {
		lines.Objects = append(lines.Objects, widgets.Small("So this record is left as it is. Take the later change back first, to free it."))
	} else {
		chosen := 0
		if taken {
			chosen = 1
		}
		lines.Objects = append(lines.Objects, widgets.NewSelect(conflictLabel(i), []string{"Keep it as it is now", "Take it back all the same"}, chosen, func(i int) { rule(i == 1) }))
	}
	return widgets.Tinted(sheet.Caution, 10, 8, lines)
}

func (d *desk) revertEntry(id record.ID) {
	if change, err := history.ChangeOf(d.Campaign, id); !d.Fail(err) {
		d.askRevert(change)
	}
}

func (d *desk) askPutBack(id record.ID, change int64) {
	diff, err := history.PreviewPutBack(d.Campaign, id, change)
	if d.Fail(err) {
		return
	}
	body := widgets.Column(10, widgets.Small("No other record changes, and Undo brings the present version back."),
		widgets.Card("What it does", page.Painter{}.Diffs([]record.Diff{diff})))
	widgets.Confirm(d.canvas(), "Put "+diff.Name+" back to this version?", body, "Put it back", func() {
		_, err := history.PutBack(d.Campaign, id, change)
		d.changed(err)
	})
}
