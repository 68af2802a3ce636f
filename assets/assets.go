// Package assets holds what ships inside the programs: their identity, the icon, the demo campaign and the library.
package assets

import _ "embed"

// The app's identity. go build embeds nothing from FyneApp.toml, so a test keeps the two the same.
const (
	Name    = "Khatam"
	ID      = "app.khatam"
	Version = "0.2.0"
)

// Icon is the app's icon, a PNG drawn from icon.svg.
//
//go:embed icon.png
var Icon []byte

// Demo is the recipe of the demo campaign.
//
//go:embed demo.json
var Demo []byte

// Credits name the games that Khatam's rule systems come from.
var Credits = []string{
	"DEMONS: the Art of Binding, © P. Flowers and P. R. Wild, 1985.",
	"Ars Magica and The Cradle & the Crescent, with their catalogues. " +
		"Based on the material for Ars Magica, ©1993–2024, licensed by Trident, Inc. " +
		"d/b/a Atlas Games®, under CC BY-SA 4.0.",
	"Clint Staples, Runequest Thursday #74: Wizardry.",
	"A fan page on Palladium's Circles of Summoning.",
	"A demonic summoning supplement, version 0.10, author not named.",
}
