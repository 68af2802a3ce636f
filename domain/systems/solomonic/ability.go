package solomonic

import (
	"fmt"
	"strings"

	"khatam/domain/record"
)

// usualAbilities are those that these rules call on, offered as the GM types.
var usualAbilities = []string{
	"Arabic", "Area Lore: ", "Artes Liberales", "Awareness", "Bargain", "Charm", "Concentration", "Dominion Lore", "Faerie Lore", "Finesse",
	"Folk Ken", "Greek", "Guile", "Infernal Lore", "Islamic Law", "Leadership", "Magic Lore", "Magic Sensitivity", "Medicine",
	"Organization Lore: Suhhar Sulayman", "Parsi", "Penetration", "Philosophiae", "Profession: Apothecary", "Profession: Scribe",
	"Second Sight", "Stealth", "Teaching", "Theology: Islam",
}

// Ability is a skill and the experience behind it.
type Ability struct {
	Name       string
	Specialty  string
	Experience Ledger
}

// Fields describes an Ability.
func (a *Ability) Fields() []record.Field {
	return append([]record.Field{
		record.Line("name", "Ability", &a.Name, usualAbilities...).Needed(),
		a.Experience.scoreField("score", "Score", abilityScale),
		record.Line("specialty", "Specialty", &a.Specialty),
	}, record.FoldedSection("Experience", a.Experience.rowsField("experience", "Experience"))...)
}

func (a *Ability) score() int { return abilityScale.score(a.Experience.points()) }

// Tell gives the score and its points.
func (a *Ability) Tell(record.View) string {
	return strings.TrimSuffix(fmt.Sprintf("%s %d (%d xp), %s", a.Name, a.score(), a.Experience.points(), a.Specialty), ", ")
}

// answersTo reports whether the Ability is the one wanted, or one of its sort: "Area Lore: Basra" is an Area Lore.
func (a *Ability) answersTo(wanted string) bool {
	name := plain(a.Name)
	return name == wanted || strings.HasPrefix(name, wanted+" ")
}
