// Command khatam-cli works on Khatam's campaigns without a display.
package main

import (
	"os"

	"khatam/assets"
	"khatam/cmd/internal/wiring"
	"khatam/ui/cli"
	"khatam/ui/mishap"
)

func main() {
	log := mishap.Log{Home: os.UserCacheDir, Program: "khatam-cli", Version: assets.Version}
	os.Exit(cli.Guarded(log, os.Stderr, func() int { return cli.Main(wiring.Library(), assets.Version, os.Args[1:], os.Stdout, os.Stderr) }))
}
