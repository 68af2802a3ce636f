package window

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"khatam/domain/campaign"
	"khatam/domain/reckon"
	"khatam/domain/sheet"
	"khatam/domain/transfer"
	"khatam/ui/parts"
)

// errand is work in the background, behind a dialog that shows how far it is. Closing the dialog cancels it.
type errand struct {
	*desk
	popup *parts.Popup
	body  *fyne.Container

	lock     sync.Mutex
	stage    string
	done, of int
}

// undertake runs work, and then hands on its error, which is context.Canceled if the GM stopped it in time.
func (d *desk) undertake(title string, work func(transfer.Errand) error, then func(error)) {
	ctx, cancel := context.WithCancel(context.Background())
	e := &errand{desk: d, body: parts.Column(8), stage: "Starting"}
	e.popup = parts.Dialog(d.canvas(), title, e.body, parts.NewButton("Cancel", nil, func() {
		cancel()
		e.popup.Close()
	}))
	e.watch(ctx, cancel)
	d.window.Pace.Background(func() func() {
		err := work(transfer.Errand{Context: ctx, Tell: e.hear})
		return func() {
			cancel()
			if e.popup.Close(); d.window.desk == d {
				then(err)
			}
		}
	})
}

func (e *errand) hear(stage string, done, of int) {
	e.lock.Lock()
	defer e.lock.Unlock()
	e.stage, e.done, e.of = stage, done, of
}

func (e *errand) watch(ctx context.Context, cancel func()) {
	if !e.popup.IsOpen() || e.window.desk != e.desk {
		cancel()
	}
	if ctx.Err() != nil {
		return
	}
	e.lock.Lock()
	news, share := e.stage+"…", float64(e.done)/float64(max(1, e.of))
	if e.of > 1 {
		news = fmt.Sprintf("%s: %s of %s", e.stage, reckon.Number(e.done), reckon.Number(e.of))
	}
	e.lock.Unlock()
	parts.Fill(e.body, parts.Body(news), parts.Bar(sheet.Accent, share))
	parts.Reflow(e.canvas())
	e.window.Pace.After(250*time.Millisecond, func() { e.watch(ctx, cancel) })
}

// await works on a whole file in the background, behind a dialog that keeps the GM from starting more.
func (w *Window) await(title string, work func() error, then func(error)) {
	d, popup := w.desk, parts.Dialog(w.Fyne.Canvas(), title, parts.Body("This takes a moment…"))
	w.Pace.Background(func() func() {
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
	d.undertake("This is a large change", func(errand transfer.Errand) error {
		return work(d.Campaign.On(errand))
	}, func(err error) {
		if then(err); errors.Is(err, context.Canceled) {
			d.status.Set("That was cancelled, and nothing has changed.")
		}
	})
}
