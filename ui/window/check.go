package window

import (
	"fmt"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/repair"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

const checkLabel = "Check for damage…"

// check reads the whole file, and offers what may be done about its faults.
func (d *desk) check() {
	const named = 20
	var records int
	var faults []string
	d.window.await("Checking for damage", func() (err error) {
		records, faults, err = repair.Check(d.Campaign)
		return err
	}, func(err error) {
		if d.Fail(err) || d.watched { // the players may have begun to watch meanwhile
			return
		} else if len(faults) == 0 {
			widgets.Tell(d.canvas(), "No damage", widgets.Body(fmt.Sprintf("There are no faults in %s.", calc.Count(records, "record"))))
			return
		}
		lines := widgets.Column(6)
		for _, fault := range sheet.FirstOf(faults, named) {
			lines.Objects = append(lines.Objects, widgets.Body(sheet.Sentence(fault)).Sized(13))
		}
		lines.Objects = append(lines.Objects, widgets.Small("Mending backs the file up first. It then rebuilds each unreadable record from its history."))
		widgets.Choose(d.canvas(), "Found "+calc.Count(len(faults), "fault"), lines,
			widgets.Item{Label: "Mend", Do: d.mend}, widgets.Item{Label: restoreLabel, Do: d.showBackups}, widgets.Item{Label: "Close"})
	})
}

func (d *desk) mend() {
	var mended []repair.Mending
	d.window.await("Mending", func() (err error) {
		mended, err = repair.Mend(d.window.Files, d.Campaign)
		return err
	}, func(err error) {
		if d.changed(err); err != nil || d.watched {
			return
		}
		lines := widgets.Column(6)
		for _, mending := range mended {
			lines.Objects = append(lines.Objects, widgets.Body(mending.String()))
		}
		if len(mended) == 0 {
			widgets.Fill(lines, widgets.Body(repair.NothingMended))
		}
		widgets.Tell(d.canvas(), "Mended "+calc.Count(len(mended), "record"), lines)
	})
}

// damagedScreen stands in for the page of a record that cannot be read, so that its list still opens.
func (d *desk) damagedScreen(kind *record.Kind) screen {
	return messageScreen("A damaged "+strings.ToLower(kind.Name), "This record cannot be read. The rest of the campaign is not affected.",
		widgets.NewButton(checkLabel, nil, d.gmOnly(d.check)).Primary())
}
