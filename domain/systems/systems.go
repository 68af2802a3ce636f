// Package systems lists the rule systems. Only the programs in cmd, and tests, import it.
package systems

import (
	"khatam/domain/campaign"
	"khatam/domain/systems/demons"
	"khatam/domain/systems/pact"
	"khatam/domain/systems/solomonic"
)

// Catalog gathers every system.
func Catalog() *campaign.Catalog {
	return campaign.NewCatalog(
		solomonic.System,
		demons.System,
		pact.System,
	)
}
