package solomonic

import (
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

var usualSubjects = slices.Concat([]string{"Sihr", "Alchemy", "Astrology", "Physic", "Storytelling", "Travel"}, usualAbilities)

// subjectField is an art or an Ability, by name.
func subjectField(label string, at *string) record.Field {
	return record.Line("subject", label, at, usualSubjects...)
}

// artNamed finds the art that a subject names. Anyone who is no sahir has only Abilities.
func (s *Sahir) artNamed(subject string) (Art, bool) {
	i := slices.IndexFunc(arts[:], func(art Art) bool { return plain(subject) == plain(s.artName(art)) || plain(subject) == string(art) })
	if i < 0 || s.Kind != SahirKind {
		return "", false
	}
	return arts[i], true
}

// doubtSubject warns of a subject that may be mistyped, since it would become an Ability.
func (s *Sahir) doubtSubject(subject string, warnings *ritual.Findings) {
	_, isArt := s.artNamed(subject)
	usual := slices.ContainsFunc(usualAbilities, func(name string) bool { return (&Ability{Name: subject}).answersTo(plain(name)) })
	if subject != "" && !isArt && !usual && s.ability(subject) == nil {
		warnings.Add("%s has no “%s”, so it is added as a new Ability.", s.Name, subject)
	}
}

// scoreIn is the score in an art or an Ability, without Puissant.
func (s *Sahir) scoreIn(subject string) int {
	if art, isArt := s.artNamed(subject); isArt {
		return s.score(art)
	}
	return s.abilityScore(subject)
}

// unlimited is the ceiling of a source that has none.
const unlimited = maxScore

// gain posts a season's experience, with any Affinity, as far as a score. It says what came of it.
func gain(books *record.Books, who record.ID, subject string, points, ceiling int, source string) string {
	learner := edit[mortal](books, who)
	ledger, name, scale := ledgerFor(learner, subject)
	points = learner.person().withAffinity(name, points)
	before := scale.score(ledger.points())
	if points = min(points, max(0, scale.cost(ceiling)-ledger.points())); points != 0 {
		ledger.post(books, points, source)
	}
	if after := scale.score(ledger.points()); after != before {
		return fmt.Sprintf("%s %s, to %d", calc.Signed(points), name, after)
	}
	return calc.Signed(points) + " " + name
}

// ledgerFor gives the ledger of a subject, and adds an Ability that is new.
func ledgerFor(learner mortal, subject string) (*Ledger, string, scale) {
	if sahir, ok := learner.(*Sahir); ok {
		if art, isArt := sahir.artNamed(subject); isArt {
			return &sahir.Arts[art.index()], sahir.artName(art), artScale
		}
	}
	p := learner.person()
	if p.ability(subject) == nil {
		p.Abilities = append(p.Abilities, Ability{Name: subject})
	}
	ability := p.ability(subject)
	return &ability.Experience, ability.Name, abilityScale
}

// Gain is experience that the GM gives.
type Gain struct {
	Subject string
	Points  int
}

// Fields describes a gain.
func (g *Gain) Fields() []record.Field {
	return []record.Field{subjectField("Art or Ability", &g.Subject).Needed(), record.Int("points", "Experience", &g.Points, 0, 1000)}
}
