// Package progress runs slow work in the background, behind a dialog that says how far it is.
package progress

import (
	"context"
	"fmt"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"khatam/domain/calc"
	"khatam/domain/sheet"
	"khatam/domain/transfer"
	"khatam/ui/widgets"
)

// refreshInterval is how often the progress is drawn.
const refreshInterval = 250 * time.Millisecond

// Runner runs the slow work of one window.
type Runner struct {
	Window    fyne.Window
	Scheduler *widgets.Scheduler
	// epoch counts the calls of DropPending.
	epoch int
}

// DropPending keeps the work that is under way from reporting back. The window calls it when its campaign changes.
func (r *Runner) DropPending() { r.epoch++ }

// Background runs work with no dialog, and then what it returns.
func (r *Runner) Background(work func() (then func())) {
	epoch := r.epoch
	r.Scheduler.Background(func() func() {
		then := work()
		return func() {
			if epoch == r.epoch {
				then()
			}
		}
	})
}

// Await runs work that cannot be cancelled, behind a dialog that keeps the GM from starting more.
func (r *Runner) Await(title string, work func() error, then func(error)) {
	popup := widgets.Dialog(r.Window.Canvas(), title, widgets.Body("This takes a moment…"))
	r.runBehind(popup, work, then)
}

func (r *Runner) runBehind(popup *widgets.Popup, work func() error, then func(error)) {
	epoch := r.epoch
	r.Scheduler.Background(func() func() {
		err := work()
		return func() {
			popup.Close()
			if epoch == r.epoch {
				then(err)
			}
		}
	})
}

// Run runs work that closing the dialog cancels. Its error is context.Canceled if the GM stopped it in time.
func (r *Runner) Run(title string, work func(transfer.Task) error, then func(error)) {
	ctx, cancel := context.WithCancel(context.Background())
	m := &meter{runner: r, epoch: r.epoch, body: widgets.Column(8), stage: "Starting"}
	m.popup = widgets.Dialog(r.Window.Canvas(), title, m.body, widgets.NewButton("Cancel", nil, func() {
		cancel()
		m.popup.Close()
	}))
	m.draw(ctx, cancel)
	r.runBehind(m.popup, func() error {
		defer cancel()
		return work(transfer.Task{Context: ctx, OnProgress: m.report})
	}, then)
}

// meter is the dialog of one Run.
type meter struct {
	runner *Runner
	epoch  int
	popup  *widgets.Popup
	body   *fyne.Container

	lock        sync.Mutex
	stage       string
	done, total int
}

func (m *meter) report(stage string, done, total int) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.stage, m.done, m.total = stage, done, total
}

// draw shows the progress until the work ends, and cancels the work if the dialog or the campaign has been closed.
func (m *meter) draw(ctx context.Context, cancel func()) {
	if !m.popup.IsOpen() || m.epoch != m.runner.epoch {
		cancel()
	}
	if ctx.Err() != nil {
		return
	}
	m.lock.Lock()
	news, share := m.stage+"…", float64(m.done)/float64(max(1, m.total))
	if m.total > 1 {
		news = fmt.Sprintf("%s: %s of %s", m.stage, calc.Format(m.done), calc.Format(m.total))
	}
	m.lock.Unlock()
	widgets.Fill(m.body, widgets.Body(news), widgets.Bar(sheet.Accent, share))
	widgets.Reflow(m.runner.Window.Canvas())
	m.runner.Scheduler.After(refreshInterval, func() { m.draw(ctx, cancel) })
}
