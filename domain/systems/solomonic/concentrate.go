package solomonic

import (
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// The outcomes of a test of concentration.
const (
	Held   ritual.Outcome = "held"
	Broken ritual.Outcome = "broken"
)

// Concentrating tests a distracted spirit.
var Concentrating = &ritual.Procedure{
	Key: concentrateKey, Name: "Test concentration",
	About:   "A distracted spirit rolls to keep up its rituals.",
	Endings: []ritual.Ending{{Outcome: Held, Label: "The rituals hold", Tone: sheet.Good}, {Outcome: Broken, Label: "The rituals end", Tone: sheet.Bad}},
	Blank:   func() ritual.Setup { return &Distraction{By: "jostled"} },
}

// Disturbance is what distracts a spirit.
type Disturbance string

var (
	disturbanceOptions = []record.Option{
		{Key: "still", Label: "Nothing (0)"},
		{Key: "walking", Label: "Walking (3)"},
		{Key: "jostled", Label: "Running or jostled (9)"},
		{Key: "dodging", Label: "Dodging or knocked down (12)"},
		{Key: "hurt", Label: "Hurt (15)"},
	}
	disturbanceEase = map[Disturbance]int{"walking": 3, "jostled": 9, "dodging": 12, "hurt": 15}
)

// Distraction is a test of concentration as the GM lays it out.
type Distraction struct {
	Tended
	Stamina, Concentration record.Optional
	By                     Disturbance
	Specialties            []string
}

// Fields describes the test.
func (d *Distraction) Fields() []record.Field {
	return record.Section("The distraction", append(d.fields(),
		scoreField("stamina", "Spirit's Stamina", &d.Stamina, d.Sahir),
		scoreField("concentration", "Its Concentration", &d.Concentration, d.Sahir),
		record.OneOf("by", "Distracted by", &d.By, disturbanceOptions),
		specialtiesField(&d.Specialties, "Concentration"),
	)...)
}

// Plan reads whoever maintains the ritual. One roll keeps or ends all that they maintain.
func (d *Distraction) Plan(view record.View) ritual.Plan {
	distraction, sahir := *d, actorOf(view, d.Sahir)
	effect, _ := d.effect(sahir)
	keeper, name, bond := sahir, "A spirit", khadimOf(view, d.Sahir, effect.Spirit)
	if effect.Spirit != "" {
		keeper = actorOf(view, effect.Spirit)
	}
	if keeper.real() {
		name = keeper.Name
	}
	return ritual.Plan{Title: name + " is distracted", Play: func(r *ritual.Run) ritual.Outcome {
		s := keeper.scene(r)
		result := s.check(test{
			key: "concentration", title: "Concentration", botch: botchDice(keeper.untrained("Concentration")),
			bonus: s.sum("Concentration roll", concentration, typed(distraction.Stamina, keeper.Characteristics.term(Stamina)), keeper.defense(Travel), bond.term(concentrationBenefit),
				typed(distraction.Concentration, keeper.skill("Concentration", occasion{distraction.Specialties, []string{"maintain", "ritual"}}))),
		}, calc.Sum("Ease Factor", calc.Term("The distraction", disturbanceEase[distraction.By]), calc.Term("Only maintaining", -3)))
		outcome := Held
		if result != succeeded {
			outcome = Broken
		}
		if outcome = r.Verdict(outcome); outcome == Broken {
			for _, maintained := range sahir.maintained(effect.Spirit) {
				sahir.scene(r).end(maintained, "ends")
			}
		}
		return outcome
	}}
}
