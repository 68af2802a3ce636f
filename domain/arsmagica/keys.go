package arsmagica

import (
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/domain/world"
)

// The keys of the kinds.
const (
	CharacterKey  = "character"
	PlaceKey      = world.PlaceKey
	ConnectionKey = "arcane-connection"
	VisStoreKey   = "vis-store"
	SeasonKey     = "season"
	BookKey       = "book"
	LibraryKey    = "library"
	OwnVirtueKey  = "virtue"
	VisSourceKey  = "vis-source"
	HouseKey      = systemKey + "-rules"
	SceneKey      = systemKey + "-scene"
)

// The keys of the procedures. They are here so that a record's page can offer a procedure without importing it.
const (
	RestKey       = systemKey + ".rest"
	RecoverKey    = systemKey + ".recover"
	RollKey       = systemKey + ".roll"
	AgeKey        = systemKey + ".age"
	GiveVisKey    = systemKey + ".vis"
	BookSeasonKey = systemKey + ".season"
	CatchUpKey    = systemKey + ".catch-up"
	AmendKey      = systemKey + ".amend"
	GameNightKey  = systemKey + ".night"
	AttackKey     = "ars.attack"
	PowerKey      = "ars.power"
	PartyRollKey  = "ars.party-roll"
	ConvalesceKey = "ars.convalesce"
)

// The pages of the manual that have the shared rules.
const (
	SeasonsPage    = "seasons"
	CharactersPage = "characters"
	FightsPage     = "fights"
)

// ActionFor opens a procedure for a record.
func ActionFor(label, procedure string, path record.Path, id record.ID) sheet.Action {
	return sheet.Action{Label: label, Procedure: procedure}.With(path, string(id))
}

// HostSystem is the key of the system that lists the shared kinds and procedures. Any other tradition needs it.
const HostSystem = systemKey
