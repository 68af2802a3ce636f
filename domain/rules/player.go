package rules

import (
	"khatam/domain/calendar"
	"khatam/domain/record"
)

// PlayerKind is the kind of the people who play.
var PlayerKind = &record.Kind{
	Key: record.PlayerKey, Name: "Player", Plural: "Players",
	About: "List the people at your table. Each can then play characters, and know secrets that the others do not.",
	Blank: func() record.Record { return &Player{} },
}

// Player is someone at the table. Characters and secrets link to it.
type Player struct {
	record.Header
	// LastPack is the date of the last pack that was made for them.
	LastPack calendar.Date
}

// Fields describes a player.
func (p *Player) Fields() []record.Field {
	return record.Section("Player", record.Date("last-pack", "Last pack", &p.LastPack).Or("none yet").Rare().
		Hinted("Their next pack lists what has changed since."))
}
