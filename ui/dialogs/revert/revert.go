// Package revert shows what taking back one change would do, and asks about each later change in its way.
package revert

import (
	"fmt"
	"maps"

	"fyne.io/fyne/v2"

	"khatam/domain/calc"
	"khatam/domain/campaign"
	"khatam/domain/history"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/dialogs/progress"
	"khatam/ui/form"
	"khatam/ui/nav"
	"khatam/ui/page"
	"khatam/ui/privacy"
	"khatam/ui/widgets"
)

const conflictsShown = 50

// The options for a conflict, by their place in its list.
const (
	keepLater = iota
	takeBack
)

// Dialog takes changes of the open campaign back.
type Dialog struct {
	form.Host
	Nav     nav.Navigator
	Privacy *privacy.Mode
	Changes progress.ChangeRunner
}

// session is the open dialog of one change.
type session struct {
	Dialog
	change int64
	// chosen is the GM's option for each conflict.
	chosen map[record.Clash]int
	body   *fyne.Container
	popup  *widgets.Popup
}

// Show offers to take a change back.
func (d Dialog) Show(change int64) {
	s := &session{Dialog: d, change: change, chosen: map[record.Clash]int{}, body: widgets.Column(10)}
	s.preview(func(reversal history.Reversal) {
		proceed := widgets.NewButton("Take it back", nil, s.commit).Primary()
		s.popup = widgets.Cancellable(d.Canvas(), "Take back “"+reversal.Change.Label+"”?", s.body, proceed)
	})
}

// ShowEntry offers to take back the change that wrote a chronicle entry.
func (d Dialog) ShowEntry(id record.ID) {
	if change, err := history.ChangeOf(d.Campaign, id); !d.Fail(err) {
		d.Show(change)
	}
}

// AskPutBack offers to put one record back as a change left it.
func (d Dialog) AskPutBack(id record.ID, change int64) {
	diff, err := history.PreviewPutBack(d.Campaign, id, change)
	if d.Fail(err) {
		return
	}
	body := widgets.Column(10, widgets.Small("No other record changes, and Undo brings the present version back."),
		widgets.Card("What it does", page.Painter{}.Diffs([]record.Diff{diff})))
	widgets.Confirm(d.Canvas(), "Put "+diff.Name+" back to this version?", body, "Put it back", func() {
		_, err := history.PutBack(d.Campaign, id, change)
		d.Nav.Changed(err)
	})
}

// ruling is a copy of the GM's choices, which any goroutine may read.
func (s *session) ruling() history.Ruling {
	chosen := maps.Clone(s.chosen)
	return func(clash record.Clash) bool { return chosen[clash] == takeBack }
}

func (s *session) preview(then func(history.Reversal)) {
	var reversal history.Reversal
	ruling := s.ruling()
	s.Changes.Run(s.change, func(opened *campaign.Campaign) (err error) {
		reversal, err = history.PreviewRevert(opened, s.change, ruling)
		return err
	}, func(err error) {
		if !s.Fail(err) && !s.Privacy.PlayersWatching { // they may have begun to watch meanwhile
			s.draw(reversal)
			then(reversal)
		}
	})
}

func (s *session) draw(reversal history.Reversal) {
	widgets.Fill(s.body, widgets.Small("Everything later stays in place, and Undo brings this back."))
	for i, conflict := range reversal.Conflicts[:min(len(reversal.Conflicts), conflictsShown)] {
		widgets.Add(s.body, s.conflictCard(fmt.Sprint("Conflict ", i+1), conflict))
	}
	if more := len(reversal.Conflicts) - conflictsShown; more > 0 {
		words := "In " + calc.Count(more, "more conflict") + ", what came later is kept."
		widgets.Add(s.body, widgets.Notice(sheet.Caution, words))
	}
	var changes fyne.CanvasObject = widgets.Small("Nothing is left to take back.")
	if len(reversal.Diffs) > 0 {
		changes = page.Painter{}.Diffs(reversal.Diffs)
	}
	widgets.Add(s.body, widgets.Card("What it does", changes))
}

func (s *session) conflictCard(label string, conflict history.Conflict) fyne.CanvasObject {
	lines := widgets.Column(4, widgets.Body(conflict.Name+": "+conflict.Label).Bold(), page.Painter{}.Block(sheet.Facts{
		{Label: "Taking it back gives", Value: sheet.Words(conflict.To)},
		{Label: "It is now", Value: sheet.Words(conflict.Now)},
		{Label: "Last changed by", Value: sheet.Words(conflict.By)},
	}))
	if conflict.Firm {
		widgets.Add(lines,
			widgets.Small("So this record is left as it is. Take the later change back first, to free it."))
	} else {
		options := []string{keepLater: "Keep it as it is now", takeBack: "Take it back all the same"}
		widgets.Add(lines, widgets.NewSelect(label, options, s.chosen[conflict.Clash], func(option int) {
			s.chosen[conflict.Clash] = option
			s.preview(func(history.Reversal) {
				widgets.Reflow(s.Canvas())
				widgets.FocusNamed(s.Canvas(), s.body, label)
			})
		}))
	}
	return widgets.Tinted(sheet.Caution, 10, 8, lines)
}

func (s *session) commit() {
	s.popup.Close()
	ruling := s.ruling()
	s.Changes.Run(s.change, func(opened *campaign.Campaign) error {
		_, err := history.Revert(opened, s.change, ruling)
		return err
	}, s.Nav.Changed)
}
