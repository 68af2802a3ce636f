package pact

import (
	"khatam/domain/campaign"
	"khatam/domain/sheet"
)

// Seat shows the clock and the tithes.
func (s *Summoner) Seat(sheet.Builder) campaign.Seat {
	return campaign.Seat{Gauges: []campaign.Gauge{
		campaign.Counter(s, "clock", "Segments ticked"), campaign.Counter(s, "harm", "Harm"), campaign.Counter(s, "slowed", "Speed steps lost"),
	}}
}
