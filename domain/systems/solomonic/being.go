package solomonic

import (
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
)

// Being is what people and spirits have in common.
type Being struct {
	record.Header
	Characteristics  Characteristics
	Size             int
	Abilities        []Ability
	Virtues          Virtues
	Traits           []Trait
	Reputations      []Reputation
	Confidence       int
	ConfidencePoints int
	Appearance       string
}

// anyone is a Sahir, a Character or a Spirit.
type anyone interface {
	record.Record
	being() *Being
}

func (b *Being) being() *Being { return b }

// Trait is a Personality Trait.
type Trait struct {
	Name  string
	Score int
}

// Fields describes a trait.
func (t *Trait) Fields() []record.Field {
	return []record.Field{record.Line("name", "Trait", &t.Name).Needed(), record.Int("score", "Score", &t.Score, -maxScore, maxScore)}
}

// Circle is the spirits that a Reputation has reached: all jinn, or those of one realm.
type Circle string

const allJinn Circle = "jinn"

var circleOptions = record.OrUnset("People", []record.Option{
	{Key: string(allJinn), Label: "All jinn"},
	{Key: string(Magic), Label: "Magic spirits"},
	{Key: string(Faerie), Label: "Faerie spirits"},
	{Key: string(Divine), Label: "Divine spirits"},
	{Key: string(Infernal), Label: "Infernal spirits"},
})

// Reputation is what is said of someone.
type Reputation struct {
	Name  string
	Score int
	Among Circle
	Bad   bool
}

// Fields describes a Reputation.
func (r *Reputation) Fields() []record.Field {
	return []record.Field{
		record.Line("name", "Reputation", &r.Name).Needed(), record.Int("score", "Score", &r.Score, 0, maxScore),
		record.OneOf("among", "Among", &r.Among, circleOptions), record.Flag("bad", "Bad", &r.Bad),
	}
}

func (b *Being) characteristicFields() []record.Field {
	return record.Section("Characteristics", record.Grid("characteristics", "Characteristics", &b.Characteristics, 4))
}

func (b *Being) abilityFields() []record.Field {
	return record.Section("Abilities", record.Rows("abilities", "Abilities", "Ability", &b.Abilities).ByName().AtMost(500).
		Hinted("Typing a score posts the experience for it, and keeps the entries that are there."))
}

func (b *Being) virtueFields() []record.Field {
	return record.Section("Virtues and Flaws", record.Rows("virtues", "Virtues and Flaws", "Virtue or Flaw", (*[]Virtue)(&b.Virtues)).ByName().AtMost(500).
		Hinted("Those that these rules mention act by themselves, such as “Puissant Travel”. Any other can carry a modifier."))
}

func (b *Being) characterFields(more ...record.Field) []record.Field {
	return record.FoldedSection("Personality and standing", slices.Concat([]record.Field{
		record.Int("confidence", "Confidence Score", &b.Confidence, 0, maxScore),
		record.Int("confidence-points", "Confidence Points", &b.ConfidencePoints, 0, 1000),
	}, more, []record.Field{
		record.Rows("traits", "Personality Traits", "trait", &b.Traits).ByName().AtMost(500),
		record.Rows("reputations", "Reputations", "Reputation", &b.Reputations).ByName().AtMost(500),
		record.Prose("appearance", "Appearance", &b.Appearance),
	})...)
}

// ability finds the best Ability that answers to a name. It gives nil for none.
func (b *Being) ability(name string) *Ability {
	var best *Ability
	wanted := plain(name)
	for i := range b.Abilities {
		if a := &b.Abilities[i]; a.answersTo(wanted) && (best == nil || a.score() > best.score()) {
			best = a
		}
	}
	return best
}

func (b *Being) abilityScore(name string) int {
	if a := b.ability(name); a != nil {
		return a.score()
	}
	return 0
}

// puissance is what Puissant adds to an Ability or an art when it is used.
func (b *Being) puissance(name string) int {
	if b.Virtues.has(puissant + name) {
		return 2
	}
	return 0
}

// withAffinity is what experience in an Ability or an art comes to. An Affinity makes it half as much again, rounded up.
func (b *Being) withAffinity(name string, points int) int {
	if b.Virtues.has(affinity + name) {
		return (3*points + 1) / 2
	}
	return points
}

// occasion says when a specialty applies: where the GM says so, or where it names something at hand.
type occasion struct {
	chosen []string
	atHand []string
}

func (o occasion) suits(a *Ability) bool {
	return a.Specialty != "" && (slices.ContainsFunc(o.chosen, func(name string) bool { return a.answersTo(plain(name)) }) ||
		slices.ContainsFunc(o.atHand, func(words string) bool { return says(a.Specialty, words) }))
}

// skill is an Ability as it is used: its score, Puissant, and a specialty that applies.
func (b *Being) skill(name string, on occasion) calc.Total {
	a := b.ability(name)
	if a == nil {
		return calc.Term(name, 0)
	}
	terms := []calc.Total{calc.Term("Score", a.score())}
	if bonus := b.puissance(a.Name); bonus > 0 {
		terms = append(terms, calc.Term("Puissant", bonus))
	}
	if on.suits(a) {
		terms = append(terms, calc.Term("Specialty", 1).Noted(a.Specialty))
	}
	if len(terms) == 1 {
		return terms[0].Named(a.Name)
	}
	return calc.Sum(a.Name, terms...)
}

func specialtiesField(at *[]string, abilities ...string) record.Field {
	return record.Several("specialties", "Specialties that apply", at, record.Named(abilities...)).
		Hinted("One that names the spirit, its realm or the place applies by itself.")
}

// trade is what someone lives by: a Profession, or else their best Ability that is no language.
func (b *Being) trade() string {
	if profession := b.ability("Profession"); profession != nil {
		return profession.Name
	}
	others := slices.DeleteFunc(slices.Clone(b.Abilities), func(a Ability) bool { return slices.Contains(castingLanguages, a.Name) })
	if len(others) == 0 {
		return ""
	}
	return slices.MaxFunc(others, func(x, y Ability) int { return x.score() - y.score() }).Name
}

var castingLanguages = []string{"Arabic", "Parsi", "Greek"}

func (b *Being) bestLanguage() string {
	return slices.MaxFunc(castingLanguages, func(x, y string) int { return b.abilityScore(x) - b.abilityScore(y) })
}

// castingLanguage is the score in the best of them.
func (b *Being) castingLanguage() int { return b.abilityScore(b.bestLanguage()) }
