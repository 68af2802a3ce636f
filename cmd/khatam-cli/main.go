// Command khatam-cli works on Khatam's campaigns without a display.
package main

import (
	"os"

	"khatam/assets"
	"khatam/cmd/internal/wiring"
	"khatam/ui/cli"
)

func main() {
	os.Exit(cli.Main(wiring.Library(), assets.Version, os.Args[1:], os.Stdout, os.Stderr))
}
