package window

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"khatam/domain/calc"
	"khatam/domain/campaign"
	"khatam/domain/sheet"
	"khatam/domain/transfer"
	"khatam/ui/widgets"
)

// taskDialog is work in the background, behind a dialog that shows how far it is. Closing the dialog cancels it.
type taskDialog struct {
	*desk
	popup *widgets.Popup
	body  *fyne.Container

	lock     sync.Mutex
	stage    string
	done, of int
}

// runTask runs work, and then hands on its error, which is context.Canceled if the GM stopped it in time.
func (d *desk) runTask(title string, work func(transfer.Task) error, then func(error)) {
	ctx, cancel := context.WithCancel(context.Background())
	e := &taskDialog{desk: d, body: widgets.Column(8), stage: "Starting"}
	e.popup = widgets.Dialog(d.canvas(), title, e.body, widgets.NewButton("Cancel", nil, func() {
		cancel()
		e.popup.Close()
	}))
	e.watch(ctx, cancel)
	d.window.Scheduler.Background(func() func() {
		err := work(transfer.Task{Context: ctx, OnProgress: e.hear})
		return func() {
			cancel()
			if e.popup.Close(); d.window.desk == d {
				then(err)
			}
		}
	})
}

func (e *taskDialog) hear(stage string, done, of int) {
	e.lock.Lock()
	defer e.lock.Unlock()
	e.stage, e.done, e.of = stage, done, of
}

func (e *taskDialog) watch(ctx context.Context, cancel func()) {
	if !e.popup.IsOpen() || e.window.desk != e.desk {
		cancel()
	}
	if ctx.Err() != nil {
		return
	}
	e.lock.Lock()
	news, share := e.stage+"…", float64(e.done)/float64(max(1, e.of))
	if e.of > 1 {
		news = fmt.Sprintf("%s: %s of %s", e.stage, calc.Format(e.done), calc.Format(e.of))
	}
	e.lock.Unlock()
	widgets.Fill(e.body, widgets.Body(news), widgets.Bar(sheet.Accent, share))
	widgets.Reflow(e.canvas())
	e.window.Scheduler.After(250*time.Millisecond, func() { e.watch(ctx, cancel) })
}

// await works on a whole file in the background, behind a dialog that keeps the GM from starting more.
func (w *Window) await(title string, work func() error, then func(error)) {
	d, popup := w.desk, widgets.Dialog(w.Fyne.Canvas(), title, widgets.Body("This takes a moment…"))
	w.Scheduler.Background(func() func() {
		err := work()
		return func() {
			if popup.Close(); w.desk == d {
				then(err)
			}
		}
	})
}

// overChange works on one change of the history: at once, or as an errand if it is bulky, as an import may be.
func (d *desk) overChange(change int64, work func(*campaign.Campaign) error, then func(error)) {
	if !d.Campaign.Bulky(change) {
		then(work(d.Campaign))
		return
	}
	d.runTask("This is a large change", func(task transfer.Task) error {
		return work(d.Campaign.WithTask(task))
	}, func(err error) {
		if then(err); errors.Is(err, context.Canceled) {
			d.status.Set("That was cancelled, and nothing has changed.")
		}
	})
}
