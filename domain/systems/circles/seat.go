package circles

import (
	"khatam/domain/campaign"
	"khatam/domain/sheet"
)

// Seat shows P.P.E.
func (m *Maker) Seat(sheet.Builder) campaign.Seat {
	return campaign.Seat{Gauges: []campaign.Gauge{
		campaign.Reserve(m, "ppe-spent", "P.P.E.", m.PPE),
	}}
}
