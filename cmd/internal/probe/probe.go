// Package probe lets the benchmarks read a real window's start-up time and memory from its output.
// The programs below it have a build tag, so that go install ./cmd/... leaves them out.
package probe

import (
	"fmt"
	"os"
	"regexp"
	"time"

	"fyne.io/fyne/v2"
)

var resident = regexp.MustCompile(`VmRSS:\s*(\d+) kB`)

// report paints the window, and prints how many KiB of the process are resident.
func report(window fyne.Window) {
	window.Canvas().Capture()
	status, _ := os.ReadFile("/proc/self/status") // without which the reader gets no number, and says so
	fmt.Printf("%s\n", resident.ReplaceAll(resident.Find(status), []byte("$1")))
}

// Stage is a run of steps at one pace, which ends in a report.
type Stage struct {
	Name  string
	Steps int
	Pause time.Duration
}

// Stages begin at a brisk person's pace, for longer than the minute that Fyne keeps whatever it has drawn.
// The rush then goes as fast as the window can.
var Stages = []Stage{
	{"minute-1", 60, time.Second},
	{"minute-2", 60, time.Second},
	{"minute-3", 60, time.Second},
	{"minute-4", 60, time.Second},
	{"rush", 1000, time.Second / 60},
	{"settled", 50, 3 * time.Second},
}

// Run shows a window and reports. Given a step, it then goes through the stages.
func Run(app fyne.App, window fyne.Window, step func(i int)) {
	reporting := func() { report(window) }
	app.Lifecycle().SetOnStarted(func() {
		go func() {
			fyne.DoAndWait(reporting)
			for taken, stages := 0, Stages; step != nil && len(stages) > 0; stages = stages[1:] {
				for range stages[0].Steps {
					fyne.DoAndWait(func() { step(taken) })
					taken++
					time.Sleep(stages[0].Pause)
				}
				fyne.DoAndWait(reporting)
			}
			os.Exit(0) // Fyne can crash on an event that arrives as it quits
		}()
	})
	window.ShowAndRun()
}
