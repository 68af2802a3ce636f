package model

import ars "khatam/domain/arsmagica"

// The Virtues and Flaws of the sahirs that these rules act on.
const (
	SahirVirtue       = "Sahir"
	NamesOfPower      = "Invocation of Names of Power"
	YatuMagic         = "Yatu Magic"
	BoundSpells       = "Bound Spells"
	SpontaneousSpells = "Spontaneous Solomonic Spells"
	IndependentMagic  = "Independent Solomonic Magic"
	PlaguedByJinni    = "Plagued by Jinni"
	SolomonicDevices  = "Solomonic Devices"
	RealmInitiation   = "Hermetic Realm Initiation"
)

// AvoidanceRolls is the roll against Fatra Bayna, as a Virtue or Flaw can modify it.
const AvoidanceRolls ars.Sphere = "Avoiding Fatra Bayna"

// SuhharLore is what a season of service to the Suhhar teaches.
const SuhharLore = "Organization Lore: Suhhar Sulayman"

var castingLanguages = []string{"Arabic", "Parsi", "Greek"}

// Tradition is what the sahirs add to the forms and pages of every character.
var Tradition = ars.Tradition{
	Adjective:   "Solomonic",
	PersonKinds: []string{SahirKey},
	SpiritKinds: []string{SpiritKey},
	Arts:        []string{"Sihr", "Alchemy", "Astrology", "Physic", "Storytelling", "Travel"},
	Abilities:   []string{"Islamic Law", SuhharLore, "Theology: Islam"},
	Languages:   castingLanguages,
	Virtues: map[string]ars.Weight{
		SahirVirtue: ars.FreeVirtue, "Vizier": ars.MinorVirtue, "Sihr": ars.MajorVirtue, "Patron": ars.MinorFlaw,
		NamesOfPower: ars.MajorVirtue, YatuMagic: ars.MinorVirtue,
		SpontaneousSpells: ars.MajorVirtue, IndependentMagic: ars.MajorVirtue,
		BoundSpells: ars.MajorFlaw, PlaguedByJinni: ars.MajorFlaw,
		"Solomonic Alchemy":      ars.MajorVirtue,
		"Solomonic Astrology":    ars.MajorVirtue,
		"Solomonic Physic":       ars.MajorVirtue,
		"Solomonic Storytelling": ars.MajorVirtue, "Solomonic Travel": ars.MajorVirtue,
		"Magic Spirit Companion": ars.MinorFlaw, "Faerie Spirit Companion": ars.MinorFlaw,
		"Divine Spirit Companion": ars.MinorFlaw, "Infernal Spirit Companion": ars.MajorFlaw,
	},
	Spheres: []ars.Sphere{AvoidanceRolls},
	Breakthroughs: []ars.ResearchGoal{
		{Name: SolomonicDevices, Grade: ars.MinorGrade},
		{Name: "Hermetic True Names", Grade: ars.MinorGrade},
		{Name: SpontaneousSpells, Grade: ars.MajorGrade},
		{Name: IndependentMagic, Grade: ars.GreatGrade},
		{Name: "Scientates Suleimanis", Grade: ars.GreatGrade},
		{Name: RealmInitiation, Grade: ars.GreatGrade},
	},
	Holdings: []ars.Holding{
		{OwnerKind: ars.CharacterKey, Title: "Bindings", Kind: BindingKey},
		{OwnerKind: ars.LibraryKey, Title: "Lab texts", Kind: LabTextKey},
	},
	Treatments: physicOn,
}
