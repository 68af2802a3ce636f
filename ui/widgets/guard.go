package widgets

import "time"

// OnPanic is handed a panic on the goroutine that it struck, and gives what the UI goroutine then does
// about it. While it is nil a panic goes through.
var OnPanic func(cause any) (then func())

// Guard, deferred, keeps a panic from ending the app. Fyne's loop cannot be entered twice, so each way
// from it into Khatam needs one.
func Guard() {
	if OnPanic == nil {
		return
	}
	if cause := recover(); cause != nil {
		OnPanic(cause)()
	}
}

// Guarded wraps an action in a Guard.
func Guarded(do func()) func() {
	return func() {
		defer Guard()
		do()
	}
}

// Guarded gives the same scheduler with a Guard on whatever it runs.
func (s Scheduler) Guarded() Scheduler {
	background := func(work func() func()) {
		s.Background(func() (then func()) {
			defer func() {
				if OnPanic == nil {
					return
				}
				if cause := recover(); cause != nil {
					then = OnPanic(cause)
				}
			}()
			return Guarded(work())
		})
	}
	return Scheduler{Background: background, After: func(wait time.Duration, do func()) { s.After(wait, Guarded(do)) }}
}
