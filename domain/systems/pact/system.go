// Package pact is the pact clock: summoners cast on a patron's credit until the patron collects. Where the
// supplement is silent, the ruling is named in a comment and listed in docs/pact.md.
package pact

import (
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
)

// The keys of the kinds and the procedures.
const (
	summonerKey   = "summoner"
	patronKey     = "patron"
	spellKey      = "pact-spell"
	collectionKey = "collection"

	castKey     = "pact.cast"
	rebukeKey   = "pact.rebuke"
	collectKey  = "pact.collect"
	answerKey   = "pact.answer"
	forecastKey = "pact.forecast"
)

// System is the pact clock.
var System = &rules.System{
	Key: "pact", Name: "Pact clock", Game: "The pact clock",
	About:      "Summoners borrow every spell from a patron, who collects when the clock fills.",
	Kinds:      []*record.Kind{SummonerKind, PatronKind, SpellKind, CollectionKind},
	HouseRules: HouseKind,
	Procedures: []*ritual.Procedure{Cast, Rebuke, Answer, Forecast, Collect},
}
