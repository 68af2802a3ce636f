// Package damage checks the campaign's file for damage, and offers to mend it.
package damage

import (
	"khatam/domain/calc"
	"khatam/domain/campaign"
	"khatam/domain/repair"
	"khatam/domain/sheet"
	"khatam/ui/dialogs/progress"
	"khatam/ui/form"
	"khatam/ui/nav"
	"khatam/ui/privacy"
	"khatam/ui/widgets"
)

// Label names whatever starts the check.
const Label = "Check for damage…"

const faultsShown = 20

// Dialog checks and mends the open campaign.
type Dialog struct {
	form.Host
	Nav     nav.Navigator
	Privacy *privacy.Mode
	Runner  *progress.Runner
	Files   campaign.Files
}

// Check reads the whole file, and offers what may be done about its faults.
func (d Dialog) Check() {
	var records int
	var faults []string
	d.Runner.Await("Checking for damage", func() (err error) {
		records, faults, err = repair.Check(d.Campaign)
		return err
	}, func(err error) {
		if !d.Fail(err) && !d.Privacy.PlayersWatching { // they may have begun to watch meanwhile
			d.report(records, faults)
		}
	})
}

func (d Dialog) report(records int, faults []string) {
	if len(faults) == 0 {
		widgets.Tell(d.Canvas(), "No damage", widgets.Body("There are no faults in "+calc.Count(records, "record")+"."))
		return
	}
	lines := widgets.Column(6)
	for _, fault := range sheet.FirstOf(faults, faultsShown) {
		widgets.Add(lines, widgets.Detail(sheet.Sentence(fault)))
	}
	widgets.Add(lines,
		widgets.Small("Repairing backs the file up first. It then rebuilds each unreadable record from its history."))
	widgets.Choose(d.Canvas(), "Found "+calc.Count(len(faults), "fault"), lines,
		widgets.Item{Label: "Repair", Do: d.mend},
		widgets.Item{Label: nav.BackupsLabel, Do: func() { d.Nav.Visit(nav.Route{Place: nav.Backups}) }},
		widgets.Item{Label: "Close"})
}

func (d Dialog) mend() {
	var mended []repair.Mending
	d.Runner.Await("Repairing", func() (err error) {
		mended, err = repair.Mend(d.Files, d.Campaign)
		return err
	}, func(err error) {
		d.Nav.Changed(err)
		if err != nil || d.Privacy.PlayersWatching {
			return
		}
		lines := widgets.Column(6)
		for _, mending := range mended {
			widgets.Add(lines, widgets.Body(mending.String()))
		}
		if len(mended) == 0 {
			widgets.Fill(lines, widgets.Body(repair.NothingMended))
		}
		widgets.Tell(d.Canvas(), "Repaired "+calc.Count(len(mended), "record"), lines)
	})
}
