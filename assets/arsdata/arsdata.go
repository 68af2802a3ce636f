// Package arsdata holds Ars Magica's tables as JSON, one entry a line. Package catalogue says what the members mean.
// CREDIT.txt has their source and their licence.
package arsdata

import _ "embed"

// The Virtues and Flaws of the core book, and those of The Cradle & the Crescent.
var (
	//go:embed virtues.json
	Virtues []byte
	//go:embed flaws.json
	Flaws []byte
	//go:embed cradle.json
	Cradle []byte
)

// The other tables.
var (
	//go:embed abilities.json
	Abilities []byte
	//go:embed weapons.json
	Weapons []byte
	//go:embed armor.json
	Armor []byte
	//go:embed spells.json
	Spells []byte
	//go:embed templates.json
	Templates []byte
)
