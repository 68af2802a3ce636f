package arsmagica

import (
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// The keys of the kinds.
const (
	CharacterKey  = "character"
	PlaceKey      = "place"
	ConnectionKey = "arcane-connection"
	VisStoreKey   = "vis-store"
	SeasonKey     = "season"
	BookKey       = "book"
	LibraryKey    = "library"
	VisSourceKey  = "vis-source"
	HouseKey      = systemKey + "-rules"
	SceneKey      = systemKey + "-scene"
)

// The keys of the procedures. They are here so that a record's page can offer a procedure without importing it.
const (
	RestKey       = systemKey + ".rest"
	RecoverKey    = systemKey + ".recover"
	RollKey       = systemKey + ".roll"
	GiveVisKey    = systemKey + ".vis"
	BookSeasonKey = systemKey + ".season"
	CatchUpKey    = systemKey + ".catch-up"
	AmendKey      = systemKey + ".amend"
	GameNightKey  = systemKey + ".night"
)

// SeasonsPage is the page of the manual that has the seasonal rules.
const SeasonsPage = "seasons"

// ActionFor opens a procedure for a record.
func ActionFor(label, procedure string, path record.Path, id record.ID) sheet.Action {
	return sheet.Action{Label: label, Procedure: procedure}.With(path, string(id))
}
