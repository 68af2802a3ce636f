//go:build probe

// Command empty is an empty Fyne window, the baseline of the benchmarks of the real window.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"khatam/cmd/internal/probe"
)

func main() {
	empty := app.NewWithID("app.khatam.probe")
	window := empty.NewWindow("Empty")
	window.Resize(fyne.NewSize(1280, 720))
	probe.Run(empty, window, func() {
		probe.ReportFrames("repaint", func(int) {}, func(int) { window.Canvas().Refresh(window.Content()) })
	})
}
