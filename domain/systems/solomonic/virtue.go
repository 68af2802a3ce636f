package solomonic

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

// weightPoints is what each weight costs in making a character.
var weightPoints = map[Weight]int{MajorVirtue: 3, MinorVirtue: 1, MinorFlaw: -1, MajorFlaw: -3}

// The Virtues and Flaws that these rules act on. The last three are followed by an Ability or an art.
const (
	theGift       = "The Gift"
	gentleGift    = "Gentle Gift"
	blatantGift   = "Blatant Gift"
	namesOfPower  = "Invocation of Names of Power"
	yatuMagic     = "Yatu Magic"
	boundSpells   = "Bound Spells"
	spontaneous   = "Spontaneous Solomonic Spells"
	independent   = "Independent Solomonic Magic"
	freeSpeech    = "Free Expression"
	inventive     = "Inventive Genius"
	wealthy       = "Wealthy"
	poor          = "Poor"
	educated      = "Educated"
	arcaneLore    = "Arcane Lore"
	darkSecret    = "Dark Secret"
	nuisance      = "Supernatural Nuisance"
	plagued       = "Plagued by Jinni"
	puissant      = "Puissant "
	affinity      = "Affinity with "
	deficientWith = "Deficient "
)

var usualWeights = map[string]Weight{
	theGift: FreeVirtue, gentleGift: MajorVirtue, blatantGift: MajorFlaw, namesOfPower: MajorVirtue, yatuMagic: MinorVirtue,
	boundSpells: MajorFlaw, spontaneous: MajorVirtue, independent: MajorVirtue, freeSpeech: MinorVirtue, wealthy: MajorVirtue, poor: MajorFlaw,
	educated: MinorVirtue, arcaneLore: MinorVirtue, darkSecret: MajorFlaw, nuisance: MajorFlaw, plagued: MajorFlaw,
	puissant: MinorVirtue, affinity: MinorVirtue, deficientWith: MajorFlaw,
	"Sahir": FreeVirtue, "Vizier": MinorVirtue, "Sihr": MajorVirtue, inventive: MinorVirtue, "Second Sight": MinorVirtue,
	"Solomonic Alchemy": MajorVirtue, "Solomonic Astrology": MajorVirtue, "Solomonic Physic": MajorVirtue,
	"Solomonic Storytelling": MajorVirtue, "Solomonic Travel": MajorVirtue, "Patron": MinorFlaw,
	"Magic Spirit Companion": MinorFlaw, "Faerie Spirit Companion": MinorFlaw, "Divine Spirit Companion": MinorFlaw, "Infernal Spirit Companion": MajorFlaw,
}

var usualVirtues = slices.Sorted(maps.Keys(usualWeights))

// Sphere is a sort of roll that a Virtue or Flaw of the GM's own can modify.
type Sphere string

const (
	everyRoll     Sphere = "Every roll"
	summonings    Sphere = "Summoning"
	castings      Sphere = "Casting"
	bargains      Sphere = "Bargaining"
	penetrations  Sphere = "Penetration"
	concentration Sphere = "Concentration"
	finesse       Sphere = "Finesse"
	socialRolls   Sphere = "Social rolls"
	avoidances    Sphere = "Avoiding Fatra Bayna"
	recoveries    Sphere = "Recovery"
	agingRolls    Sphere = "Aging"
	labTotals     Sphere = "Lab totals"
	magicalBotch  Sphere = "Botch dice in magic"
)

var sphereOptions = record.OrUnset("Nothing", record.Named(
	everyRoll, summonings, castings, bargains, penetrations, concentration, finesse, socialRolls, avoidances, recoveries, agingRolls, labTotals, magicalBotch))

// Virtue is a Virtue or a Flaw.
type Virtue struct {
	Name   string
	Weight Weight
	Sphere Sphere
	Amount int
	Until  calendar.Date
}

// Fields describes a Virtue or Flaw.
func (v *Virtue) Fields() []record.Field {
	return append([]record.Field{
		record.Line("name", "Virtue or Flaw", &v.Name, usualVirtues...).Needed(),
		record.OneOf("sort", "Sort", &v.Weight, record.OrUnset("As usual", record.Named(MajorVirtue, MinorVirtue, FreeVirtue, MinorFlaw, MajorFlaw))),
	}, record.FoldedSection("A modifier of its own",
		record.OneOf("modifies", "Modifies", &v.Sphere, sphereOptions),
		record.Int("by", "By", &v.Amount, -maxScore, maxScore),
		record.Date("until", "Lasts until", &v.Until).Or("for good"),
	)...)
}

// Tell gives the name.
func (v *Virtue) Tell(record.View) string { return v.Name }

// is reports whether this is a named Virtue. A remark in brackets, as in "Sihr (Magic)", may follow.
func (v *Virtue) is(name string) bool {
	readings := readingsOf(v.Name)
	return slices.Contains(readings[:], plain(name))
}

var filler = strings.NewReplacer(" technique ", " ", " ability ", " ", " art ", " ")

var readingsOf = remembered(func(name string) [2]string {
	base, _, _ := strings.Cut(name, "(")
	return [2]string{plain(base), strings.TrimSuffix(filler.Replace(plain(name)), " free")}
})

// weight is the sort that was chosen, or else the usual one. It is empty for a name that these rules do not know.
func (v *Virtue) weight() Weight {
	if v.Weight != "" {
		return v.Weight
	}
	if strings.Contains(record.Fold(v.Name), "(free)") {
		return FreeVirtue
	}
	for _, name := range usualVirtues {
		if v.is(name) || (strings.HasSuffix(name, " ") && strings.HasPrefix(plain(v.Name), plain(name)+" ")) {
			return usualWeights[name]
		}
	}
	return ""
}

// Virtues are a being's Virtues and Flaws.
type Virtues []Virtue

func (vs Virtues) has(name string) bool {
	return slices.ContainsFunc(vs, func(v Virtue) bool { return v.is(name) })
}

// modifiers gives the terms that the GM's own Virtues and Flaws add to some sorts of roll.
func (vs Virtues) modifiers(spheres ...Sphere) []calc.Total {
	var terms []calc.Total
	for _, v := range vs {
		if v.Sphere != "" && slices.Contains(spheres, v.Sphere) {
			terms = append(terms, calc.Term(v.Name, v.Amount))
		}
	}
	return terms
}

func (vs Virtues) names(weight Weight) []string {
	var names []string
	for _, v := range vs {
		if w := v.weight(); w == weight || w == "" {
			names = append(names, v.Name)
		}
	}
	return names
}
