package window

import (
	"fmt"
	"strings"

	"khatam/domain/campaign"
	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/parts"
)

const checkLabel = "Check for damage…"

// check reads the whole file, and offers what may be done about its faults.
func (d *desk) check() {
	const named = 20
	var records int
	var faults []string
	d.window.await("Checking for damage", func() (err error) {
		records, faults, err = d.Campaign.Check()
		return err
	}, func(err error) {
		if d.Fail(err) || d.watched { // the players may have begun to watch meanwhile
			return
		} else if len(faults) == 0 {
			parts.Tell(d.canvas(), "No damage", parts.Body(fmt.Sprintf("There are no faults in %s.", reckon.Count(records, "record"))))
			return
		}
		lines := parts.Column(6)
		for _, fault := range sheet.FirstOf(faults, named) {
			lines.Objects = append(lines.Objects, parts.Body(sheet.Sentence(fault)).Sized(13))
		}
		lines.Objects = append(lines.Objects, parts.Small("Mending backs the file up first. It then rebuilds each unreadable record from its history."))
		parts.Choose(d.canvas(), "Found "+reckon.Count(len(faults), "fault"), lines,
			parts.Item{Label: "Mend", Do: d.mend}, parts.Item{Label: restoreLabel, Do: d.showBackups}, parts.Item{Label: "Close"})
	})
}

func (d *desk) mend() {
	var mended []campaign.Mending
	d.window.await("Mending", func() (err error) {
		mended, err = d.window.Library.Mend(d.Campaign)
		return err
	}, func(err error) {
		if d.changed(err); err != nil || d.watched {
			return
		}
		lines := parts.Column(6)
		for _, mending := range mended {
			lines.Objects = append(lines.Objects, parts.Body(mending.String()))
		}
		if len(mended) == 0 {
			parts.Fill(lines, parts.Body(campaign.NothingMended))
		}
		parts.Tell(d.canvas(), "Mended "+reckon.Count(len(mended), "record"), lines)
	})
}

// damagedScreen stands in for the page of a record that cannot be read, so that its list still opens.
func (d *desk) damagedScreen(kind *record.Kind) screen {
	return messageScreen("A damaged "+strings.ToLower(kind.Name), "This record cannot be read. The rest of the campaign is not affected.",
		parts.NewButton(checkLabel, nil, d.gmOnly(d.check)).Primary())
}
