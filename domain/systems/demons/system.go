// Package demons is DEMONS: the Art of Binding. Where the published rules are silent, the ruling is
// named in a comment and listed in docs/demons.md.
package demons

import (
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
)

// The keys of the kinds.
const (
	binderKey   = "binder"
	familiarKey = "familiar"
	lordKey     = "demon-lord"
	lesserKey   = "lesser-demon"
	grimoireKey = "grimoire"
	chamberKey  = "chamber"
	pactKey     = "demon-pact"
)

// System is the DEMONS rule system.
var System = &rules.System{
	Key: "demons", Name: "DEMONS",
	About:      "The Art of Binding: binders call the 666 demon lords into the Circle and the Triangle.",
	Kinds:      []*record.Kind{BinderKind, FamiliarKind, LordKind, LesserKind, GrimoireKind, ChamberKind, PactKind},
	HouseRules: HouseKind,
	Procedures: []*ritual.Procedure{Summoning, Study},
}

// Lengths of time. A Caeriad is a day.
const (
	workingHours = 8
	workingWeek  = 6
	lunarMonth   = 25
)
