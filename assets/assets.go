// Package assets holds what ships inside the programs: their identity, the icon and the demo campaign.
package assets

import _ "embed"

// The app's identity. go build embeds nothing from FyneApp.toml, so a test keeps the two the same.
const (
	Name    = "Khatam"
	ID      = "app.khatam"
	Version = "0.1.0"
)

// Icon is the app's icon, a PNG drawn from icon.svg.
//
//go:embed icon.png
var Icon []byte

// Demo is the recipe of the demo campaign.
//
//go:embed demo.json
var Demo []byte
