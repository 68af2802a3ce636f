package arsmagica

import (
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
)

// Powers is what someone's own magic does to the rules that hold for everyone. The record of a tradition's
// person implements it, and one with no magic embeds Mundane.
type Powers interface {
	// FindArt gives the art that a subject names, for study. Any other subject is an Ability.
	FindArt(subject string) (ArtScore, bool)
	// AimBonus is what the magic adds to a plain roll with an aim.
	AimBonus(view record.View, aim Aim) calc.Total
	// SphereBonuses is what it adds to a sort of roll, such as Aging or Recovery.
	SphereBonuses(view record.View, sphere catalogue.Sphere) []calc.Total
	// Granted is the score that it gives in place of an Ability, or 0.
	Granted(ability string, today calendar.Date) calc.Total
	// Absence says where it has taken the person, to follow the word "is". It is empty for one who is here.
	Absence() string
	// Warped is called once the person has gained Warping Points.
	Warped(record.View)
	// Ways gives the figures in which the tradition differs.
	Ways() Ways
}

// Ways are the figures of the shared rules that differ between traditions.
type Ways struct {
	// Realm is that of the person's magic. It is empty for one who has none.
	Realm       Realm
	FreeSeasons int
	// ReadsAt is the score in a book's language that reading it takes.
	ReadsAt int
	// Hindrance is what the person's arts take off a first lesson in a Supernatural Ability.
	Hindrance int
	// Ordeal is the key of the procedure that a bad magical botch leads to, and OrdealOf the field there for who botched.
	Ordeal   string
	OrdealOf record.Path
}

// ArtScore is one of a person's arts.
type ArtScore struct {
	Name       string
	Experience *Ledger
	// Opened is false for an art that the person cannot study.
	Opened bool
	// AsAbility marks one that rises as Abilities do, such as the mastery of a spell.
	AsAbility bool
}

// Scale is what its scores cost.
func (a ArtScore) Scale() Scale {
	if a.AsAbility {
		return AbilityScale
	}
	return ArtScale
}

// Mundane is the Powers of someone who has none.
type Mundane struct{}

// FindArt finds none.
func (Mundane) FindArt(string) (ArtScore, bool) { return ArtScore{}, false }

// AimBonus is nothing.
func (Mundane) AimBonus(record.View, Aim) calc.Total { return calc.Total{} }

// SphereBonuses are none.
func (Mundane) SphereBonuses(record.View, catalogue.Sphere) []calc.Total { return nil }

// Granted is nothing.
func (Mundane) Granted(string, calendar.Date) calc.Total { return calc.Total{} }

// Absence is none.
func (Mundane) Absence() string { return "" }

// Warped has no further effect.
func (Mundane) Warped(record.View) {}

// Ways are the core book's.
func (Mundane) Ways() Ways { return Ways{FreeSeasons: 2, ReadsAt: 4} }

// Aim is what a plain roll is for, where magic can help with that.
type Aim string

// The aims.
const (
	SocialAim      Aim = "social"
	PersonalityAim Aim = "personality"
	AlertnessAim   Aim = "alertness"
	StealthAim     Aim = "stealth"
	SoakAim        Aim = "soak"
	FatigueAim     Aim = "fatigue"
	OtherworldAim  Aim = "otherworld"
)
