package demons

import (
	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Press offers to settle the pact. Players who know both parties know its date, as its page tells them.
func (p *Pact) Press(view record.View, matter *campaign.Matter) {
	players := sheet.Desk{View: view, Audience: sheet.Players}
	matter.Public = players.Knows(p.Binder) && players.Knows(p.Demon)
	for _, deed := range p.Deeds() {
		matter.Deed = deed.Label
	}
}

// Seat shows a binder's Spell Points.
func (b *Binder) Seat(sheet.Desk) campaign.Seat {
	return campaign.Seat{Gauges: []campaign.Gauge{campaign.Reserve(b, "spell-points-spent", "Spell Points", b.SpellPoints)}}
}
