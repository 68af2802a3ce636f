package demons

import (
	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Press offers to settle the pact.
func (p *Pact) Press(_ record.View, matter *campaign.Matter) {
	for _, deed := range p.Deeds() {
		matter.Deed = deed.Label
	}
}

// Seat shows a binder's Spell Points.
func (b *Binder) Seat(sheet.Desk) campaign.Seat {
	return campaign.Seat{Gauges: []campaign.Gauge{campaign.Reserve(b, "spell-points-spent", "Spell Points", b.SpellPoints)}}
}
