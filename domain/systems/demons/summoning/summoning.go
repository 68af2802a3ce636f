// Package summoning is the Summoning of DEMONS: its set-up, the throws, the Willpower Battles and what follows.
package summoning

import (
	"slices"

	"khatam/domain/ritual"
	"khatam/domain/systems/demons/model"
)

// underControl reports whether the demon ended up in the Circle or the Triangle.
func underControl(outcome ritual.Outcome) bool {
	return outcome == model.InCircle || outcome == model.InTriangle
}

// disastrous reports whether an outcome breaks the session off and puts the binders at risk.
func disastrous(outcome ritual.Outcome) bool {
	return outcome == model.Loosed || outcome == model.CharmLock
}

func worse(a, b ritual.Outcome) ritual.Outcome {
	for _, ending := range slices.Backward(model.Endings) {
		if ending.Outcome == a || ending.Outcome == b {
			return ending.Outcome
		}
	}
	return a
}

// Procedure calls one demon or several, and may bind them.
var Procedure = &ritual.Procedure{
	Key: "demons.summon", Name: "Summoning", Rulings: "Summoning",
	About:   "Call a demon into the Circle, and bind it in the Triangle.",
	Endings: model.Endings,
	Starts: []ritual.Start{
		{Kind: model.BinderKey, Path: "operator", Label: "Summon"},
		{Kind: model.LordKey, Path: "demon", Label: "Summon"},
		{Kind: model.LesserKey, Path: "demon", Label: "Summon"},
		{Kind: model.ChamberKey, Path: "chamber", Label: "Summon here"},
	},
	Sentences: ritual.Sentences{
		"triangle":   "{demon} is compelled into the Triangle.",
		"circle":     "{demon} is compelled into the Circle.",
		"dismissed":  "{demon} is dismissed, and the chamber is empty again.",
		"no-effect":  "The words are spoken, and nothing answers.",
		"terminated": "{operator} breaks the session off.",
		"charm-lock": "The binders are locked will to will with a demon.",
		"loosed":     "A demon is Loosed among the binders.",
	},
	Blank: func() ritual.Setup { return &Setup{Battles: joint, KeepChamber: true} },
}
