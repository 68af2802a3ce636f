// Package solomonic is the magic of the sahirs, for Ars Magica 5th edition. Where the books are silent,
// the ruling is named in a comment and listed in docs/solomonic.md.
package solomonic

import (
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// The keys of the kinds.
const (
	sahirKey      = "sahir"
	spiritKey     = "spirit"
	characterKey  = "character"
	naranjKey     = "naranj"
	placeKey      = "place"
	connectionKey = "arcane-connection"
	storeKey      = "vis-store"
	episodeKey    = "fatra-bayna"
	seasonKey     = "season"
	laboratoryKey = "laboratory"
	bondKey       = "khadim-bond"
	bindingKey    = "binding"
	wardKey       = "ward"
	labTextKey    = "lab-text"
	bookKey       = "book"
	libraryKey    = "library"
	sourceKey     = "vis-source"
)

// The seasonal half has its own group in the sidebar, and its own page in the manual.
const (
	seasonalGroup = "Solomonic seasons"
	seasonsPage   = "seasons"
)

// The keys of the procedures.
const (
	discernKey     = "solomonic.discern"
	summonKey      = "solomonic.summon"
	bargainKey     = "solomonic.bargain"
	castKey        = "solomonic.cast"
	concentrateKey = "solomonic.concentrate"
	cancelKey      = "solomonic.cancel"
	dismissKey     = "solomonic.dismiss"
	dutyKey        = "solomonic.duty"
	restKey        = "solomonic.rest"
	recoverKey     = "solomonic.recover"
	baynaKey       = "solomonic.fatra-bayna"
	returnKey      = "solomonic.return"
	rollKey        = "solomonic.roll"
	visKey         = "solomonic.vis"
	labKey         = "solomonic.lab"
	triggerKey     = "solomonic.trigger"
	breakKey       = "solomonic.break"
	advanceKey     = "solomonic.season"
	catchUpKey     = "solomonic.catch-up"
	amendKey       = "solomonic.amend"
	nightKey       = "solomonic.night"
	openingKey     = "solomonic.opening"
)

// System is Solomonic magic.
var System = &rules.System{
	Key: "solomonic", Name: "Solomonic",
	About: "For Ars Magica: sahirs summon jinn, bargain with them and cast naranjs through them.",
	Kinds: []*record.Kind{
		SahirKind, SpiritKind, NaranjKind, CharacterKind, PlaceKind, ConnectionKind, StoreKind, EpisodeKind,
		LaboratoryKind, BondKind, BindingKind, WardKind, BookKind, LabTextKind, LibraryKind, SourceKind, SeasonKind,
	},
	Seasons:    seasons,
	Readers:    readers,
	HouseRules: HouseKind,
	Scene:      BackdropKind,
	Procedures: []*ritual.Procedure{
		Summoning, Bargaining, Casting, Discerning, Rolling, Giving, Resting, Recovering,
		Concentrating, Cancelling, Dismissing, Discharging, FatraBayna, Returning,
		Triggering, Breaking, Reckoning, Closing, Advancing, CatchingUp, Amending, Opening,
	},
}

// action opens a procedure for a record.
func action(label, procedure string, path record.Path, id record.ID) sheet.Action {
	return sheet.Action{Label: label, Procedure: procedure}.With(path, string(id))
}
