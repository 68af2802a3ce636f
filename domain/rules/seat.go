package rules

import (
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Seated is a record that can be one of the party.
type Seated interface {
	record.Record
	Seat(sheet.Builder) Seat
}

// Seat is a character as the table shows them.
type Seat struct {
	Who     record.Record
	Gauges  []Gauge
	Actions []sheet.Action
	// Rest is what the pause between two scenes does. It may be nil.
	Rest func(*record.Books)
	// Lapses are the short effects that may end with a scene.
	Lapses []Tweak
}

// Member is one of the party.
type Member struct{ Who record.ID }

// Fields describes a member. Being one never keeps a record from being deleted.
func (m *Member) Fields() []record.Field {
	return []record.Field{record.MentionOf("who", "Who", &m.Who)}
}

// MaxSeats is as many as one screen can show.
const MaxSeats = 12

// SeatedKinds lists the key of each kind that a campaign's party can be drawn from.
func (c *Catalog) SeatedKinds(settings *Settings) (keys []string) {
	for _, system := range c.SystemsOf(settings) {
		for _, kind := range system.Kinds {
			if _, seated := kind.New().(Seated); seated {
				keys = append(keys, kind.Key)
			}
		}
	}
	return keys
}
