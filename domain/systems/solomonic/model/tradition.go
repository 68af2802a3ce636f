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

// SuhharLore is what a season of service to the Suhhar teaches.
const SuhharLore = "Organization Lore: Suhhar Sulayman"

var castingLanguages = []string{"Arabic", "Parsi", "Greek"}

// Tradition is what the sahirs add to the forms and pages of every character.
var Tradition = ars.Tradition{
	PersonKinds: []string{SahirKey},
	SpiritKinds: []string{SpiritKey},
	Arts:        []string{"Sihr", "Alchemy", "Astrology", "Physic", "Storytelling", "Travel"},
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
