package rules

import "khatam/domain/record"

// PlayerKind is the kind of the people who play.
var PlayerKind = &record.Kind{
	Key: record.PlayerKey, Name: "Player", Plural: "Players",
	About: "List the people at your table. Each can then play characters, and know secrets that the others do not.",
	Blank: func() record.Record { return &Player{} },
}

// Player has only what every record has. Characters and secrets link to it.
type Player struct{ record.Header }

// Fields are none.
func (*Player) Fields() []record.Field { return nil }
