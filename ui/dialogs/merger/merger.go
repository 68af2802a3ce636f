// Package merger shows what merging another copy of the campaign would do, asks about each conflict, and merges.
package merger

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"time"

	"fyne.io/fyne/v2"

	"khatam/domain/calc"
	"khatam/domain/campaign"
	"khatam/domain/merging"
	"khatam/domain/sheet"
	"khatam/domain/transfer"
	"khatam/ui/dialogs/progress"
	"khatam/ui/form"
	"khatam/ui/nav"
	"khatam/ui/privacy"
	"khatam/ui/widgets"
)

// Label names the menu item.
const Label = "Merge another copy…"

// Dialog merges other copies into the open campaign.
type Dialog struct {
	form.Host
	Nav     nav.Navigator
	Privacy *privacy.Mode
	Runner  *progress.Runner
	Files   campaign.Files
	Status  *widgets.Text
	// Import opens the import dialog, for a campaign that is no copy of this one.
	Import func()
}

// Other is the copy to merge.
type Other struct {
	Path string
	// Name is what to call it, if not by its file's name.
	Name string
	// Merged is called once it has nothing more to bring. It may be nil.
	Merged func()
}

// job is one merge, from its first preview to its commit.
type job struct {
	Dialog
	other  Other
	opened *merging.Copy
	// chosen holds the GM's choices, and all is the one for any other conflict.
	chosen map[merging.Conflict]merging.Choice
	all    merging.Choice
	merge  *merging.Merge
	// asked counts the previews, so that only the latest is drawn.
	asked int
	// shown is how many conflicts are listed.
	shown   int
	popup   *widgets.Popup
	body    *fyne.Container
	proceed *widgets.Button
	left    *widgets.Text
}

// Ask has the GM pick the other copy.
func (d Dialog) Ask() {
	d.Browse(d.Window, []string{campaign.Extension}, func(path string) { d.Show(Other{Path: path}) })
}

// Show previews a merge.
func (d Dialog) Show(other Other) {
	j := &job{Dialog: d, other: other, chosen: map[merging.Conflict]merging.Choice{}, shown: pageSize}
	j.start()
}

func (j *job) start() {
	ruling := j.ruling()
	j.Runner.Run("Comparing the copies", func(task transfer.Task) (err error) {
		if j.opened, err = merging.Open(j.Files, j.other.Path); err != nil {
			return err
		}
		j.opened.Name = cmp.Or(j.other.Name, j.opened.Name)
		if j.merge, err = merging.Preview(j.Campaign, j.opened, task, ruling); err != nil || j.merge.Idle() {
			j.release()
		}
		return err
	}, func(err error) {
		_, unrelated := errors.AsType[*merging.UnrelatedError](err)
		switch {
		case errors.Is(err, context.Canceled):
		case unrelated:
			widgets.Confirm(
				j.Canvas(),
				"That is another campaign",
				widgets.Body(sheet.Sentence(err.Error())),
				"Import…",
				j.Import,
			)
		case j.Fail(err):
		case j.merge.Idle():
			widgets.Tell(j.Canvas(), "Nothing to merge",
				widgets.Body("This campaign already has every change of "+j.merge.Other+"."))
			j.done()
		case j.Privacy.PlayersWatching: // they have begun to watch meanwhile
			j.release()
		default:
			j.open()
		}
	})
}

func (j *job) open() {
	j.body, j.left = widgets.Column(10), widgets.Small("")
	j.proceed = widgets.NewButton("Merge", nil, j.commit).Primary()
	j.draw()
	cancel := widgets.NewButton("Cancel", nil, j.close)
	j.popup = widgets.Dialog(j.Canvas(), "Merge "+j.merge.Other, j.body, j.proceed, cancel, widgets.Inset(4, 8, j.left))
	j.popup.Widen()
	if j.merge.Err() == nil {
		j.Canvas().Focus(j.proceed)
	}
	j.releaseOnceClosed(j.popup)
}

// releaseOnceClosed looks now and then, because Escape closes a dialog without a word.
func (j *job) releaseOnceClosed(popup *widgets.Popup) {
	opened := j.opened
	j.Runner.Scheduler.After(time.Second, func() {
		if popup.IsOpen() {
			j.releaseOnceClosed(popup)
		} else {
			_ = opened.Close() // it was only read
		}
	})
}

func (j *job) release() { _ = j.opened.Close() } // it was only read

func (j *job) close() {
	j.popup.Close()
	j.release()
}

// ruling is a copy of the GM's choices, which any goroutine may read.
func (j *job) ruling() merging.Ruling {
	chosen, all := maps.Clone(j.chosen), j.all
	return func(conflict merging.Conflict) merging.Choice { return cmp.Or(chosen[conflict], all) }
}

// previewAgain follows a choice, which may settle other conflicts or raise new ones.
// It then gives the keyboard back to a control.
func (j *job) previewAgain(focus string) {
	j.asked++
	asked, ruling, opened := j.asked, j.ruling(), j.opened
	j.proceed.EnabledIf(false)
	j.Runner.Background(func() func() {
		merge, err := merging.Preview(j.Campaign, opened, transfer.Task{Context: context.Background()}, ruling)
		return func() {
			if asked != j.asked || !j.popup.IsOpen() {
				return
			} else if err != nil {
				j.close()
				j.Fail(err)
				return
			}
			j.merge = merge
			j.draw()
			widgets.Reflow(j.Canvas())
			widgets.FocusNamed(j.Canvas(), j.body, focus)
		}
	})
}

func (j *job) commit() {
	j.close()
	j.Runner.Run("Merging", j.merge.Commit, func(err error) {
		switch {
		case errors.Is(err, context.Canceled):
			j.Status.Set("The merge was cancelled, and nothing has changed.")
		case errors.Is(err, merging.ErrStale):
			j.start()
		case !j.Fail(err):
			j.done()
			j.Nav.Changed(nil)
			j.Status.Set("Merged " + j.merge.Other + ": " + calc.Count(len(j.merge.Diffs), "record") + " changed.")
		}
	})
}

func (j *job) done() {
	if j.other.Merged != nil {
		j.other.Merged()
	}
}
