package demons

import (
	"khatam/domain/campaign"
	"khatam/domain/sheet"
)

// Seat shows a binder's Spell Points.
func (b *Binder) Seat(sheet.Builder) campaign.Seat {
	return campaign.Seat{Gauges: []campaign.Gauge{campaign.Reserve(b, "spell-points-spent", "Spell Points", b.SpellPoints)}}
}
