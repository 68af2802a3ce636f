package shell

import (
	"cmp"
	"errors"
	"path/filepath"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/sheet"
	"khatam/ui/dialogs/damage"
	"khatam/ui/nav"
	"khatam/ui/widgets"
)

// remedies say what the GM can do about each trouble, besides saving a copy.
var remedies = map[campaign.Trouble]string{
	campaign.DiskFull:  "Make room on the disk and try again",
	campaign.ReadOnly:  "Make it writable and try again",
	campaign.Missing:   "Put it back and try again",
	campaign.Replaced:  "Open the file that is there now",
	campaign.Locked:    "Try again once that program has finished",
	campaign.NoJournal: "Close the campaign and give it a shorter name or another folder",
	campaign.DiskFault: "Check the disk and try again",
}

// alerts is what the banner above the screen says.
type alerts struct {
	// file says why nothing can be saved, and backup why the last backup failed.
	file, backup string
	damage       bool
	// replaced says that another file is at the path, and kept is the backup of the version that it replaced.
	replaced bool
	kept     string
	// lost is a backup with changes that the file lacks, and conflicted a syncing program's copy that has some.
	lost, conflicted string
}

// explain tells the GM of an error for which the campaign's own file is at fault, and reports whether this is one.
func (m *monitor) explain(err error) bool {
	s := m.shell
	trouble, troubled := errors.AsType[*campaign.FileError](err)
	if troubled && trouble.Trouble == campaign.Corrupt {
		// A file that is being overwritten reads as damaged.
		cause, known := errors.AsType[*campaign.FileError](s.Campaign.Reachable())
		if known && cause.Trouble == campaign.Replaced {
			trouble = cause
		}
	}
	_, damaged := errors.AsType[campaign.DamagedError](err)
	switch {
	case damaged:
		body := widgets.Body("This needs a record that cannot be read, so nothing was changed.")
		widgets.Confirm(s.Canvas(), "A record is damaged", body, damage.Label, s.GMOnly(s.dialogs.damage.Check))
	case !troubled || trouble.Path != s.Campaign.Path():
		return false
	case trouble.Trouble == campaign.Corrupt:
		body := widgets.Body(sheet.Sentence(trouble.Error()) + " Khatam has left it as it is.")
		widgets.Confirm(s.Canvas(), "The file is damaged", body, nav.BackupsLabel, func() {
			widgets.CloseAll(s.Canvas())
			s.Visit(nav.Route{Place: nav.Backups})
		})
	default:
		m.showTrouble(trouble)
		if !campaign.Held(err) { // a draft that is held in memory must not interrupt the typing
			advice := "What you typed is kept while Khatam is open. " + remedies[trouble.Trouble] +
				", or save a copy and go on in that."
			body := widgets.Column(8, widgets.Body(sheet.Sentence(trouble.Error())), widgets.Body(advice))
			widgets.Choose(s.Canvas(), "That is not saved", body,
				widgets.Item{Label: copyLabel, Do: s.askCopy}, widgets.Item{Label: "Close"})
		}
	}
	return true
}

// showTrouble says what keeps the file from being written, or with nil that nothing does.
func (m *monitor) showTrouble(trouble *campaign.FileError) {
	m.alerts.file, m.alerts.replaced, m.alerts.kept = "", false, ""
	if trouble != nil {
		m.alerts.file = "Changes cannot be saved: " + trouble.Error() + "."
		m.alerts.replaced = trouble.Trouble == campaign.Replaced
		if m.alerts.kept = trouble.Kept; trouble.Kept != "" {
			m.alerts.file += " Your version is safe among the backups."
		}
	}
	m.drawBanner()
}

// drawBanner draws the alerts if they have changed.
func (m *monitor) drawBanner() {
	s, now := m.shell, &m.alerts
	now.lost = cmp.Or(s.Campaign.SetAside(), now.lost)
	now.damage = s.Campaign.MetDamage()
	if *now == m.drawn {
		return
	}
	m.drawn = *now
	notices := widgets.Column(4)
	add := func(tone sheet.Tone, words string, buttons ...fyne.CanvasObject) {
		widgets.Add(notices, widgets.Notice(tone, words, buttons...))
	}
	switch {
	case now.replaced:
		add(sheet.Bad, now.file, m.replacedButtons()...)
	case now.file != "":
		add(sheet.Bad, now.file, widgets.NewButton(copyLabel, nil, s.askCopy))
	case now.backup != "":
		add(sheet.Caution, now.backup, widgets.NewButton(copyLabel, nil, s.askCopy))
	}
	if now.lost != "" {
		showBackups := widgets.NewButton("Show the backups", nil, func() {
			m.dismissLost()
			s.Visit(nav.Route{Place: nav.Backups})
		})
		merge := widgets.NewButton("Merge it back…", nil, s.GMOnly(m.mergeLost))
		add(
			sheet.Caution,
			campaign.LostChanges("This file"),
			merge,
			showBackups,
			widgets.NewButton("Dismiss", nil, m.dismissLost),
		)
	}
	if now.conflicted != "" && now.file == "" {
		words := "“" + filepath.Base(now.conflicted) + "” lies beside this campaign, and has changes that it lacks."
		add(sheet.Caution, words,
			widgets.NewButton("Merge it…", nil, s.GMOnly(m.mergeConflicted)),
			widgets.NewButton("Not now", nil, m.dismissConflicted))
	}
	if now.damage {
		add(sheet.Caution, "A record in this file is damaged, and pages may be out of date about it.",
			widgets.NewButton(damage.Label, nil, s.GMOnly(s.dialogs.damage.Check)))
	}
	widgets.Fill(m.banner, notices)
	widgets.Show(m.banner, len(notices.Objects) > 0)
	widgets.Reflow(s.Canvas())
}

func (m *monitor) dismissLost() {
	m.alerts.lost = ""
	m.drawBanner()
}
