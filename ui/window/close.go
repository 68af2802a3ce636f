package window

import (
	"errors"
	"os"
	"path/filepath"

	"khatam/domain/campaign"
	"khatam/ui/widgets"
)

// whenSafe closes the campaign and goes on. If that would lose something it asks first.
func (w *Window) whenSafe(proceed func()) {
	d := w.desk
	var seen sighting
	if d != nil {
		d.leave()
		seen = d.look(d.Campaign.AtRisk())
	}
	if seen.trouble == nil || !d.Campaign.AtRisk() {
		w.Close()
		proceed()
		return
	}
	widgets.CloseAll(d.canvas())
	d.alert(seen.trouble)
	d.draw()
	risk := widgets.Body("Closing now loses what you have typed since.")
	if seen.trouble.Orphaned() {
		risk = widgets.Body("If there is no other copy of the file, closing now loses everything since its last backup.")
	}
	widgets.Choose(d.canvas(), "Save a copy before closing?", widgets.Column(8, widgets.Body(d.alarms.file), risk),
		widgets.Item{Label: copyLabel, Do: func() { d.askCopyThen(func() { w.whenSafe(proceed) }) }},
		widgets.Item{Label: "Close without it", Do: func() {
			d.forsaken = true
			w.Close()
			widgets.CloseAll(d.canvas())
			proceed()
		}},
		widgets.Item{Label: "Cancel"})
}

// Close stores whatever is being typed, closes the campaign if one is open, and backs it up. It asks nothing.
func (w *Window) Close() {
	d := w.desk
	if d == nil {
		return
	}
	d.leave()
	w.desk = nil
	if d.Campaign.AtRisk() && !d.forsaken {
		w.host().Fail(d.rescue())
	}
	writable := d.Campaign.Reachable() == nil
	if !w.host().Fail(d.Campaign.Close()) && writable {
		w.backUp(d.path, campaign.OnClosing, func(_ bool, err error) {
			if !w.quitting {
				w.host().Fail(err)
			}
		})
	}
}

func (w *Window) quit() {
	defer widgets.Guard()
	w.whenSafe(func() {
		w.quitting = true
		w.Fyne.Close()
	})
}

// rescue saves a copy among the recent campaigns, for when the app must stop and cannot ask.
func (d *desk) rescue() error {
	w := d.window
	path := filepath.Join(w.Folder, fileName(d.path)+w.Files.Now().Format(" rescued 2006-01-02 150405")+campaign.Extension)
	if err := errors.Join(os.MkdirAll(w.Folder, 0o750), w.Files.SaveCopy(d.Campaign, path)); err != nil {
		return err
	}
	w.remember(path)
	return nil
}
