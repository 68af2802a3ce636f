package demons

import (
	"slices"

	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// The outcomes of a summoning.
const (
	InTriangle ritual.Outcome = "triangle"
	InCircle   ritual.Outcome = "circle"
	Dismissed  ritual.Outcome = "dismissed"
	NoEffect   ritual.Outcome = "no-effect"
	Terminated ritual.Outcome = "terminated"
	CharmLock  ritual.Outcome = "charm-lock"
	Loosed     ritual.Outcome = "loosed"
)

// endings run from best to worst. A session of several demons ends as its worst did.
var endings = []ritual.Ending{
	{Outcome: InTriangle, Label: "In the Triangle", Tone: sheet.Good},
	{Outcome: InCircle, Label: "In the Circle", Tone: sheet.Good},
	{Outcome: Dismissed, Label: "Dismissed", Tone: sheet.Caution},
	{Outcome: NoEffect, Label: "No effect", Tone: sheet.Faint},
	{Outcome: Terminated, Label: "Terminated", Tone: sheet.Faint},
	{Outcome: CharmLock, Label: "Charm Lock", Tone: sheet.Bad},
	{Outcome: Loosed, Label: "Loosed", Tone: sheet.Bad},
}

func worse(a, b ritual.Outcome) ritual.Outcome {
	for _, ending := range slices.Backward(endings) {
		if ending.Outcome == a || ending.Outcome == b {
			return ending.Outcome
		}
	}
	return a
}

// Summoning calls one demon or several, and may bind them.
var Summoning = &ritual.Procedure{
	Key: "demons.summon", Name: "Summoning",
	About:   "Call a demon into the Circle, and bind it in the Triangle.",
	Endings: endings,
	Starts: []ritual.Start{
		{Kind: binderKey, Path: "operator", Label: "Summon"},
		{Kind: lordKey, Path: "demon", Label: "Summon"},
		{Kind: lesserKey, Path: "demon", Label: "Summon"},
		{Kind: chamberKey, Path: "chamber", Label: "Summon here"},
	},
	Blank: func() ritual.Setup { return &Setup{Battles: joint, KeepChamber: true} },
}
