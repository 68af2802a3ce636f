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

// Steps are taken as fast as the window can, with a report after every 250. A few more then follow at a
// person's pace, for longer than the minute that Fyne keeps whatever it has drawn.
const (
	reportEvery = 250
	lingering   = 50
)

// Run shows a window, reports, and takes any steps.
func Run(app fyne.App, window fyne.Window, steps int, step func(i int)) {
	reporting := func() { report(window) }
	app.Lifecycle().SetOnStarted(func() {
		go func() {
			fyne.DoAndWait(reporting)
			for i := range steps {
				fyne.DoAndWait(func() { step(i) })
				if time.Sleep(time.Second / 60); (i+1)%reportEvery == 0 {
					fyne.DoAndWait(reporting)
				}
			}
			for i := range min(steps, lingering) {
				fyne.DoAndWait(func() { step(i) })
				if time.Sleep(3 * time.Second); i == lingering-1 {
					fyne.DoAndWait(reporting)
				}
			}
			os.Exit(0) // Fyne can crash on an event that arrives as it quits
		}()
	})
	window.ShowAndRun()
}
