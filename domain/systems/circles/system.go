// Package circles is Palladium's Circles of Summoning. Where the source is silent, the ruling is named in
// a comment and listed in docs/circles.md.
package circles

import (
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
)

// The keys of the kinds and the procedures.
const (
	makerKey  = "circle-maker"
	beingKey  = "being"
	designKey = "circle"
	drawnKey  = "drawn-circle"

	drawKey     = "circles.draw"
	tendKey     = "circles.tend"
	enterKey    = "circles.enter"
	summonKey   = "circles.summon"
	forcesKey   = "circles.forces"
	pawnKey     = "circles.pawn"
	battleKey   = "circles.battle"
	forecastKey = "circles.forecast"
	dealKey     = "circles.deal"
	releaseKey  = "circles.release"
	deathKey    = "circles.death"
)

// System is the Circles of Summoning.
var System = &rules.System{
	Key: "circles", Name: "Circles of Summoning", Game: "Palladium circles",
	About:      "Palladium's Circle Makers call beings through a portal, and hold them by force of will.",
	Kinds:      []*record.Kind{MakerKind, BeingKind, DesignKind, DrawnKind},
	HouseRules: HouseKind,
	Procedures: []*ritual.Procedure{Draw, Summon, Battle, Forecast, Deal, Release, Enter, Tend, Forces, Pawn, Death},
}
