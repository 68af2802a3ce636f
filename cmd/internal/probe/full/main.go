//go:build probe

// Command full is Khatam's window on a campaign file. It opens the pages whose ids follow, and reports as it goes.
package main

import (
	"os"
	"path/filepath"

	"fyne.io/fyne/v2/app"

	"khatam/cmd/internal/probe"
	"khatam/cmd/internal/wiring"
	"khatam/domain/record"
	"khatam/ui/widgets"
	"khatam/ui/window"
)

func main() {
	khatam, pages := app.NewWithID("app.khatam.probe"), os.Args[2:]
	main := window.New(khatam, window.Options{
		Files: wiring.Files(), Scheduler: widgets.RealScheduler, Folder: filepath.Dir(os.Args[1]),
	})
	main.Open(os.Args[1])
	var visit func(int)
	if len(pages) > 0 {
		visit = func(i int) { main.Visit(record.ID(pages[i%len(pages)])) }
	}
	probe.Run(khatam, main.Fyne, visit)
}
