package arsmagica

import (
	"slices"

	"khatam/domain/record"
)

// Realm is one of the four supernatural powers.
type Realm string

// The realms.
const (
	Magic    Realm = "magic"
	Divine   Realm = "divine"
	Faerie   Realm = "faerie"
	Infernal Realm = "infernal"
)

var (
	Realms       = []Realm{Magic, Divine, Faerie, Infernal}
	RealmOptions = []record.Option{
		{Key: "magic", Label: "Magic"},
		{Key: "faerie", Label: "Faerie"},
		{Key: "divine", Label: "Divine"},
		{Key: "infernal", Label: "Infernal"},
	}
)

func (r Realm) Name() string { return record.LabelOf(RealmOptions, r) }

// Lore is the name of the realm's Lore.
func (r Realm) Lore() string {
	if r == Divine {
		return "Dominion Lore"
	}
	return r.Name() + " Lore"
}

// auraHalves is the modifier for each level of an aura, in halves: by aura, then by power.
var auraHalves = [4][4]int{{2, 0, 1, -2}, {-6, 2, -8, -10}, {1, 0, 2, -2}, {-2, 0, -4, 2}}

// Aura is the realm and strength of the supernatural power in a place.
type Aura struct {
	Realm Realm
	Level int
}

// Modifier is what the aura adds to a power of a realm.
func (a Aura) Modifier(power Realm) int {
	if a.Realm == "" {
		return 0
	}
	return a.Level * auraHalves[slices.Index(Realms, a.Realm)][slices.Index(Realms, power)] / 2
}

// BotchDice is the level of a foreign aura. Divine powers never suffer it.
func (a Aura) BotchDice(power Realm) int {
	if a.Realm == "" || a.Realm == power || power == Divine {
		return 0
	}
	return a.Level
}

// Form is a Hermetic Art: what vis, and a spirit's Might, are of.
type Form string

// Vim is the Form of raw magic, and that of any vis whose Art is not named.
const Vim Form = "Vim"

var (
	Forms = []Form{"Animal", "Aquam", "Auram", "Corpus", "Herbam", "Ignem", "Imaginem", "Mentem", "Terram", "Vim"}
	// VisForms are the Arts that vis can be of: the Techniques too.
	VisForms   = append([]Form{"Creo", "Intellego", "Muto", "Perdo", "Rego"}, Forms...)
	VisOptions = record.Named(VisForms...)
)
