package parts

import (
	"time"

	"fyne.io/fyne/v2"
)

// Pace is how screens do things later or off the UI goroutine. Tests give one that does neither.
type Pace struct {
	// Background runs work elsewhere, and then what it returns on the UI goroutine.
	Background func(work func() (then func()))
	// After runs something on the UI goroutine once a time has passed.
	After func(time.Duration, func())
}

// RealPace uses goroutines and timers.
var RealPace = Pace{
	Background: func(work func() func()) { go func() { fyne.Do(work()) }() },
	After:      func(wait time.Duration, do func()) { time.AfterFunc(wait, func() { fyne.Do(do) }) },
}

// Keeper saves a draft shortly after typing, so that no keystroke waits for the disk.
type Keeper struct {
	Pace  Pace
	Keep  func()
	dirty bool
}

// Soon notes that there is something to keep.
func (k *Keeper) Soon() {
	if !k.dirty {
		k.dirty = true
		k.Pace.After(400*time.Millisecond, k.Flush)
	}
}

// Flush keeps now whatever is waiting.
func (k *Keeper) Flush() {
	if k.dirty {
		k.dirty = false
		k.Keep()
	}
}

// Cancel forgets whatever is waiting.
func (k *Keeper) Cancel() { k.dirty = false }
