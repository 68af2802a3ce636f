package shell

import (
	"maps"
	"time"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/merging"
	"khatam/ui/dialogs/merger"
	"khatam/ui/widgets"
)

// copiesInterval is how often the campaign's folder is listed.
const copiesInterval = 5 * time.Second

func (s *Shell) merger() merger.Dialog {
	return merger.Dialog{
		Host: s.Host, Nav: s, Privacy: s.privacy, Runner: s.host.Runner, Files: s.host.Files, Status: s.status,
		Import: func() { s.dialogs.importer.Show(nil) },
	}
}

// watchCopies looks in the background for a conflicted copy with changes that the campaign lacks. It offers one at a
// time, and reads each version of a file once.
func (m *monitor) watchCopies() {
	scheduler, files, opened := m.shell.host.Runner.Scheduler, m.shell.host.Files, m.shell.Campaign
	again := func() { scheduler.After(copiesInterval, m.watchCopies) }
	if m.stopped {
		return
	} else if m.alerts.conflicted != "" || m.alerts.file != "" {
		again()
		return
	}
	seen, path := maps.Clone(m.copies), opened.Path()
	scheduler.Background(func() func() {
		var found campaign.ConflictedCopy
		for _, file := range files.FileStore.ConflictedCopies(path) {
			if found.Path == "" && !seen[file] {
				if seen[file] = true; merging.HasNews(files, opened, file.Path) {
					found = file
				}
			}
		}
		return func() {
			if again(); !m.stopped {
				m.copies, m.alerts.conflicted = seen, found.Path
				m.drawBanner()
			}
		}
	})
}

func (m *monitor) mergeConflicted() {
	m.shell.merger().Show(merger.Other{Path: m.alerts.conflicted, Merged: m.dismissConflicted})
}

func (m *monitor) dismissConflicted() {
	m.alerts.conflicted = ""
	m.drawBanner()
}

// replacedButtons are the ways to go on when another file has taken the campaign's place.
func (m *monitor) replacedButtons() (buttons []fyne.CanvasObject) {
	s, kept := m.shell, m.alerts.kept
	if kept != "" {
		merge := s.GMOnly(func() { s.host.OpenToMerge(s.Campaign.Path(), kept) })
		buttons = append(buttons, widgets.NewButton("Merge the two…", nil, merge))
	}
	return append(buttons, widgets.NewButton("Go on with mine in a copy…", nil, s.askCopy),
		widgets.NewButton("Open the other version", nil, func() { s.host.OpenFile(s.Campaign.Path()) }))
}

// MergeReplaced offers to merge the version that this file has replaced. The banner keeps the offer until it is taken.
func (s *Shell) MergeReplaced(kept string) {
	s.monitor.alerts.lost = kept
	s.monitor.drawBanner()
	s.monitor.mergeLost()
}

func (m *monitor) mergeLost() {
	m.shell.merger().
		Show(merger.Other{Path: m.alerts.lost, Name: "the version that was replaced", Merged: m.dismissLost})
}
