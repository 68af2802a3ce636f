// Package wizardry is the summoning and binding of demons for RuneQuest. Where the article is silent, the
// ruling is named in a comment and listed in docs/wizardry.md.
package wizardry

import (
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
)

// The keys of the kinds and the procedures.
const (
	wizardKey    = "wizard"
	demonKey     = "outer-demon"
	listKey      = "preparation"
	sigilKey     = "sigil"
	utteranceKey = "utterance"

	prepareKey = "wizardry.prepare"
	upkeepKey  = "wizardry.upkeep"
	summonKey  = "wizardry.summon"
	bindKey    = "wizardry.bind"
	commandKey = "wizardry.command"
	dismissKey = "wizardry.dismiss"
	breakKey   = "wizardry.break"
)

// System is RuneQuest wizardry.
var System = &rules.System{
	Key: "wizardry", Name: "Wizardry", Game: "RuneQuest wizardry",
	About:      "RuneQuest wizards trap demons in a sigil, and bind them with an Utterance.",
	Kinds:      []*record.Kind{WizardKind, DemonKind, ListKind, SigilKind, UtteranceKind},
	HouseRules: HouseKind,
	Procedures: []*ritual.Procedure{Prepare, Upkeep, Summon, Bind, Command, Dismiss, Break},
}
