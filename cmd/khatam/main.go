// Command khatam is the campaign manager's window.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"khatam/assets"
	"khatam/cmd/internal/wiring"
	"khatam/ui/crashlog"
	"khatam/ui/form"
	"khatam/ui/widgets"
	"khatam/ui/window"
)

func main() {
	if len(os.Args) > 2 || (len(os.Args) == 2 && (os.Args[1] == "--help" || os.Args[1] == "-h")) {
		stop(2, "usage: khatam [FILE]\nkhatam-cli is the command line.")
	}
	// Fyne panics without a display.
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		stop(1, "khatam needs a display, and DISPLAY is not set. khatam-cli works without one.")
	}
	home, err := os.UserHomeDir()
	if err != nil {
		stop(1, "khatam: "+err.Error())
	}
	log := &crashlog.Log{Home: os.UserCacheDir, Program: "khatam", Version: assets.Version}
	if err := log.CatchCrashes(); err != nil {
		fmt.Fprintln(os.Stderr, "khatam: a crash will not be logged:", err)
	}
	icon := fyne.NewStaticResource("icon.png", assets.Icon)
	app.SetMetadata(fyne.AppMetadata{ID: assets.ID, Name: assets.Name, Version: assets.Version, Icon: icon, Migrations: map[string]bool{"fyneDo": true}})
	khatam := app.NewWithID(assets.ID)
	main := window.New(khatam, window.Options{
		Files: wiring.Files(), Scheduler: widgets.RealScheduler, Browse: form.FileDialog, Folder: filepath.Join(home, "Khatam"), Log: log,
	})
	// A signal stops the app without asking the window to close.
	khatam.Lifecycle().SetOnStopped(main.Close)
	if len(os.Args) == 2 {
		main.Open(os.Args[1])
	}
	main.Run()
}

func stop(code int, message string) {
	fmt.Fprintln(os.Stderr, message)
	os.Exit(code)
}
