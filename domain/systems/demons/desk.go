package demons

import (
	"fmt"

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
	gauge := campaign.Gauge{Label: "Spell Points spent", Value: sheet.Words(fmt.Sprint(b.Spent)), Step: campaign.Nudge(b.ID, "spell-points-spent", 1)}
	if left := b.pointsLeft(); left.Set {
		gauge = campaign.Gauge{
			Label: "Spell Points", Value: sheet.Words(fmt.Sprintf("%d of %d", left.OrInt(0), b.SpellPoints.OrInt(0))), Step: campaign.Nudge(b.ID, "spell-points-spent", -1),
		}
	}
	return campaign.Seat{Gauges: []campaign.Gauge{gauge}}
}
