// Package systems lists the rule systems. Only the programs in cmd, and tests, import it.
package systems

import (
	"khatam/domain/campaign"
	"khatam/domain/systems/demons"
)

// Catalog gathers every system.
func Catalog() *campaign.Catalog {
	return campaign.NewCatalog(
		demons.System,
	)
}
