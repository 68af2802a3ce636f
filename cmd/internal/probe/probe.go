// Package probe lets the benchmarks read a real window's start-up time and memory from its output.
package probe

import (
	"fmt"
	"os"
	"regexp"
	"time"

	"fyne.io/fyne/v2"
)

var resident = regexp.MustCompile(`VmRSS:\s*(\d+) kB`)

// Report paints the window, and prints how many KiB of the process are resident.
func Report(window fyne.Window) {
	window.Canvas().Capture()
	status, _ := os.ReadFile("/proc/self/status") // without which the reader gets no number, and says so
	fmt.Printf("%s\n", resident.ReplaceAll(resident.Find(status), []byte("$1")))
}

// Run shows a window, reports, and then runs each step between frames with a report after every so many.
func Run(app fyne.App, window fyne.Window, steps, every int, step func(i int)) {
	app.Lifecycle().SetOnStarted(func() {
		go func() {
			fyne.DoAndWait(func() { Report(window) })
			for i := range steps {
				fyne.DoAndWait(func() {
					if step(i); (i+1)%every == 0 {
						Report(window)
					}
				})
				time.Sleep(time.Second / 60)
			}
			fyne.Do(app.Quit)
		}()
	})
	window.ShowAndRun()
}
