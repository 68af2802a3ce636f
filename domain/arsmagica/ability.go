package arsmagica

import (
	"fmt"
	"strings"

	"khatam/domain/record"
)

// usualAbilities are those that the rules call on, offered as the GM types.
var usualAbilities = []string{
	"Area Lore: ", "Artes Liberales", "Awareness", "Bargain", "Charm", "Concentration", "Dominion Lore", "Faerie Lore",
	"Finesse", "Folk Ken", "Guile", "Infernal Lore", "Leadership", "Magic Lore", "Magic Sensitivity", "Medicine",
	"Penetration", "Philosophiae", "Profession: Apothecary",
	"Profession: Scribe", "Second Sight", "Stealth", "Teaching",
}

// Ability is a skill and the experience behind it.
type Ability struct {
	Name       string
	Specialty  string
	Experience Ledger
}

var _ record.Teller = (*Ability)(nil)

// Fields describes an Ability.
func (a *Ability) Fields() []record.Field {
	return append([]record.Field{
		record.Line("name", "Ability", &a.Name, usualAbilities...).Needed(),
		a.Experience.ScoreField("score", "Score", AbilityScale),
		record.Line("specialty", "Specialty", &a.Specialty),
	}, record.FoldedSection("Experience", a.Experience.RowsField("experience", "Experience"))...)
}

func (a *Ability) score() int { return AbilityScale.Score(a.Experience.Points()) }

// Tell gives the score and its points.
func (a *Ability) Tell(record.View) string {
	return strings.TrimSuffix(fmt.Sprintf("%s %d (%d xp), %s", a.Name, a.score(), a.Experience.Points(), a.Specialty),
		", ")
}

// answersTo reports whether the Ability is the one wanted, or one of its sort: "Area Lore: Basra" is an Area Lore.
func (a *Ability) answersTo(wanted string) bool {
	name := PlainName(a.Name)
	return name == wanted || strings.HasPrefix(name, wanted+" ")
}
