// Package model holds the records of DEMONS, their pages, and the figures that follow from a record alone.
package model

// The keys of the kinds.
const (
	BinderKey   = "binder"
	FamiliarKey = "familiar"
	LordKey     = "demon-lord"
	LesserKey   = "lesser-demon"
	GrimoireKey = "grimoire"
	ChamberKey  = "chamber"
	pactKey     = "demon-pact"
)

// Lengths of time. A Caeriad is a day.
const (
	WorkingHours = 8
	WorkingWeek  = 6
	lunarMonth   = 25
)

// The largest figures that a form takes.
const (
	MaxSpellPoints = 100_000
	MaxHours       = 1e6
)
