// Command khatam-cli works on Khatam's campaigns without a display.
package main

import (
	"os"

	"khatam/assets"
	"khatam/cmd/internal/wiring"
	"khatam/ui/cli"
	"khatam/ui/crashlog"
)

func main() {
	log := crashlog.Log{Home: os.UserCacheDir, Program: "khatam-cli", Version: assets.Version}
	os.Exit(cli.Guarded(log, os.Stderr, func() int { return cli.Main(wiring.Files(), assets.Version, os.Args[1:], os.Stdout, os.Stderr) }))
}
