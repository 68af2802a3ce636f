// Package systems lists the rule systems. Only the programs in cmd, and tests, import it.
package systems

import (
	"khatam/domain/arsmagica"
	"khatam/domain/rules"
	"khatam/domain/systems/circles"
	"khatam/domain/systems/demons"
	"khatam/domain/systems/hermetic"
	"khatam/domain/systems/pact"
	"khatam/domain/systems/solomonic"
	"khatam/domain/systems/wizardry"
	"khatam/domain/world"
)

// Catalog gathers every system.
func Catalog() *rules.Catalog {
	return rules.NewCatalog(world.Kinds(arsmagica.PlaceKind),
		solomonic.System,
		demons.System,
		wizardry.System,
		circles.System,
		pact.System,
		hermetic.System,
	)
}
