package window

import (
	"fmt"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/page"
	"khatam/ui/parts"
)

// askRevert shows what taking back one change would do, and asks about each later change in its way.
func (d *desk) askRevert(change int64) {
	var popup *parts.Popup
	taken, body := map[record.Clash]bool{}, parts.Column(10)
	ruling := func(clash record.Clash) bool { return taken[clash] }
	var draw func() (campaign.Reversal, error)
	draw = func() (campaign.Reversal, error) {
		reversal, err := d.Campaign.PreviewRevert(change, ruling)
		parts.Fill(body, parts.Small("Everything later stays in place, and Undo brings this back."))
		for i, conflict := range reversal.Conflicts {
			body.Objects = append(body.Objects, d.conflictCard(i, conflict, taken[conflict.Clash], func(take bool) {
				taken[conflict.Clash] = take
				_, err := draw()
				parts.Reflow(d.canvas())
				parts.FocusNamed(d.canvas(), body, conflictLabel(i))
				d.Fail(err)
			}))
		}
		var changes fyne.CanvasObject = parts.Small("Nothing is left to take back.")
		if len(reversal.Accounts) > 0 {
			changes = page.Painter{}.Accounts(reversal.Accounts)
		}
		body.Objects = append(body.Objects, parts.Card("What it does", changes))
		return reversal, err
	}
	reversal, err := draw()
	if d.Fail(err) {
		return
	}
	proceed := parts.NewButton("Take it back", nil, func() {
		popup.Close()
		_, err := d.Campaign.Revert(change, ruling)
		d.changed(err)
	}).Primary()
	popup = parts.Cancellable(d.canvas(), "Take back “"+reversal.Change.Label+"”?", body, proceed)
}

func conflictLabel(i int) string { return fmt.Sprint("Conflict ", i+1) }

func (d *desk) conflictCard(i int, conflict campaign.Conflict, taken bool, rule func(take bool)) fyne.CanvasObject {
	lines := parts.Column(4, parts.Body(conflict.Name+": "+conflict.Label).Bold(), d.painter.Block(sheet.Facts{
		{Label: "Taking it back gives", Value: sheet.Words(conflict.To)}, {Label: "It is now", Value: sheet.Words(conflict.Now)}, {Label: "Last changed by", Value: sheet.Words(conflict.By)},
	}))
	if conflict.Firm {
		lines.Objects = append(lines.Objects, parts.Small("So this record is left as it is. Take the later change back first, to free it."))
	} else {
		chosen := 0
		if taken {
			chosen = 1
		}
		lines.Objects = append(lines.Objects, parts.NewSelect(conflictLabel(i), []string{"Keep it as it is now", "Take it back all the same"}, chosen, func(i int) { rule(i == 1) }))
	}
	return parts.Tinted(sheet.Caution, 10, 8, lines)
}

func (d *desk) revertEntry(id record.ID) {
	if change, err := d.Campaign.ChangeOf(id); !d.Fail(err) {
		d.askRevert(change)
	}
}

func (d *desk) askPutBack(id record.ID, change int64) {
	account, err := d.Campaign.PreviewPutBack(id, change)
	if d.Fail(err) {
		return
	}
	body := parts.Column(10, parts.Small("No other record changes, and Undo brings the present version back."),
		parts.Card("What it does", page.Painter{}.Accounts([]campaign.Account{account})))
	parts.Confirm(d.canvas(), "Put "+account.Name+" back to this version?", body, "Put it back", func() {
		_, err := d.Campaign.PutBack(id, change)
		d.changed(err)
	})
}
