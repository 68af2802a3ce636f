package widgets

import (
	"time"

	"fyne.io/fyne/v2"
)

// Scheduler is how screens do things later or off the UI goroutine. Tests give one that does neither.
type Scheduler struct {
	// Background runs work elsewhere, and then what it returns on the UI goroutine.
	Background func(work func() (then func()))
	// After runs something on the UI goroutine once a time has passed.
	After func(time.Duration, func())
}

// RealScheduler uses goroutines and timers.
var RealScheduler = Scheduler{
	Background: func(work func() func()) { go func() { fyne.Do(work()) }() },
	After:      func(wait time.Duration, do func()) { time.AfterFunc(wait, func() { fyne.Do(do) }) },
}

// Autosaver saves a draft shortly after typing, so that no keystroke waits for the disk.
type Autosaver struct {
	Scheduler Scheduler
	Save      func()
	dirty     bool
}

// Soon schedules a save.
func (a *Autosaver) Soon() {
	if !a.dirty {
		a.dirty = true
		a.Scheduler.After(400*time.Millisecond, a.Flush)
	}
}

// Flush saves at once if a save is pending.
func (a *Autosaver) Flush() {
	if a.dirty {
		a.dirty = false
		a.Save()
	}
}

// Cancel drops a pending save.
func (a *Autosaver) Cancel() { a.dirty = false }
