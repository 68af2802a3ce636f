package arsmagica

import (
	"maps"
	"slices"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
)

// Weight is whether something is a Virtue or a Flaw, and how great a one.
type Weight string

// The weights.
const (
	MajorVirtue Weight = "Major Virtue"
	MinorVirtue Weight = "Minor Virtue"
	FreeVirtue  Weight = "Free Virtue"
	MinorFlaw   Weight = "Minor Flaw"
	MajorFlaw   Weight = "Major Flaw"
)

// WeightPoints is what each weight costs in making a character.
var WeightPoints = map[Weight]int{MajorVirtue: 3, MinorVirtue: 1, MinorFlaw: -1, MajorFlaw: -3}

// The Virtues and Flaws that these rules act on. The last three are followed by an Ability or an art.
const (
	TheGift              = "The Gift"
	GentleGift           = "Gentle Gift"
	BlatantGift          = "Blatant Gift"
	FreeExpression       = "Free Expression"
	InventiveGenius      = "Inventive Genius"
	Wealthy              = "Wealthy"
	Poor                 = "Poor"
	Educated             = "Educated"
	ArcaneLore           = "Arcane Lore"
	DarkSecret           = "Dark Secret"
	SupernaturalNuisance = "Supernatural Nuisance"
	Puissant             = "Puissant "
	Affinity             = "Affinity with "
	Deficient            = "Deficient "
)

var usualWeights = map[string]Weight{
	TheGift: FreeVirtue, GentleGift: MajorVirtue, BlatantGift: MajorFlaw, Wealthy: MajorVirtue, Poor: MajorFlaw,
	FreeExpression: MinorVirtue, Educated: MinorVirtue, ArcaneLore: MinorVirtue, InventiveGenius: MinorVirtue,
	DarkSecret: MajorFlaw, SupernaturalNuisance: MajorFlaw, "Second Sight": MinorVirtue,
	Puissant: MinorVirtue, Affinity: MinorVirtue, Deficient: MajorFlaw,
}

var usualVirtues = slices.Sorted(maps.Keys(usualWeights))

// Sphere is a sort of roll that a Virtue or Flaw of the GM's own can modify.
type Sphere string

const (
	EveryRoll          Sphere = "Every roll"
	SummoningRolls     Sphere = "Summoning"
	CastingRolls       Sphere = "Casting"
	BargainingRolls    Sphere = "Bargaining"
	PenetrationTotals  Sphere = "Penetration"
	ConcentrationRolls Sphere = "Concentration"
	FinesseRolls       Sphere = "Finesse"
	SocialRolls        Sphere = "Social rolls"
	RecoveryRolls      Sphere = "Recovery"
	AgingRolls         Sphere = "Aging"
	LabTotals          Sphere = "Lab totals"
	MagicalBotchDice   Sphere = "Botch dice in magic"
)

var spheres = []Sphere{
	EveryRoll, SummoningRolls, CastingRolls, BargainingRolls, PenetrationTotals,
	ConcentrationRolls, FinesseRolls, SocialRolls, RecoveryRolls, AgingRolls,
	LabTotals, MagicalBotchDice,
}

// Virtue is a Virtue or a Flaw.
type Virtue struct {
	Name   string
	Weight Weight
	Sphere Sphere
	Amount int
	Until  calendar.Date
}

var _ record.Teller = (*Virtue)(nil)

// Fields describes a Virtue or Flaw.
func (v *Virtue) Fields() []record.Field {
	return append([]record.Field{
		record.Line("name", "Virtue or Flaw", &v.Name, usualVirtues...).Needed(),
		record.OneOf("sort", "Sort", &v.Weight,
			record.OrUnset("As usual", record.Named(MajorVirtue, MinorVirtue, FreeVirtue, MinorFlaw, MajorFlaw))),
	}, record.FoldedSection("A modifier of its own",
		record.OneOf("modifies", "Modifies", &v.Sphere, record.OrUnset("Nothing", record.Named(spheres...))),
		record.Int("by", "By", &v.Amount, -MaxScore, MaxScore),
		record.Date("until", "Lasts until", &v.Until).Or("for good"),
	)...)
}

// Tell gives the name.
func (v *Virtue) Tell(record.View) string { return v.Name }

// is reports whether this is a named Virtue. A remark in brackets, as in "Sihr (Magic)", may follow.
func (v *Virtue) is(name string) bool {
	readings := spellingsOf(v.Name)
	return slices.Contains(readings[:], PlainName(name))
}

var filler = strings.NewReplacer(" technique ", " ", " ability ", " ", " art ", " ")

var spellingsOf = memoize(func(name string) [2]string {
	base, _, _ := strings.Cut(name, "(")
	return [2]string{PlainName(base), strings.TrimSuffix(filler.Replace(PlainName(name)), " free")}
})

// EffectiveWeight is the sort that was chosen, or else the usual one.
// It is empty for a name that these rules do not know.
func (v *Virtue) EffectiveWeight() Weight {
	if v.Weight != "" {
		return v.Weight
	}
	if strings.Contains(record.Fold(v.Name), "(free)") {
		return FreeVirtue
	}
	for _, name := range usualVirtues {
		if v.is(name) || (strings.HasSuffix(name, " ") && strings.HasPrefix(PlainName(v.Name), PlainName(name)+" ")) {
			return usualWeights[name]
		}
	}
	return ""
}

// Virtues are a being's Virtues and Flaws.
type Virtues []Virtue

// Has reports whether there is a Virtue or Flaw of the name, however it is spelt.
func (vs Virtues) Has(name string) bool {
	return slices.ContainsFunc(vs, func(v Virtue) bool { return v.is(name) })
}

// Modifiers gives the terms that the GM's own Virtues and Flaws add to some sorts of roll.
func (vs Virtues) Modifiers(of ...Sphere) []calc.Total {
	var terms []calc.Total
	for _, v := range vs {
		if v.Sphere != "" && slices.Contains(of, v.Sphere) {
			terms = append(terms, calc.Term(v.Name, v.Amount))
		}
	}
	return terms
}

// Names lists those of a weight, and those whose weight is unknown.
func (vs Virtues) Names(weight Weight) []string {
	var names []string
	for _, v := range vs {
		if w := v.EffectiveWeight(); w == weight || w == "" {
			names = append(names, v.Name)
		}
	}
	return names
}
