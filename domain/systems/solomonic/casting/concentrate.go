package casting

import (
	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/arsmagica/checks"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

// The outcomes of a test of concentration.
const (
	Held   ritual.Outcome = "held"
	Broken ritual.Outcome = "broken"
)

// Concentrating tests a distracted spirit.
var Concentrating = &ritual.Procedure{
	Key: model.ConcentrateKey, Name: "Test concentration", Rulings: "Casting",
	About: "A distracted spirit rolls to keep up its rituals.",
	Endings: []ritual.Ending{
		{Outcome: Held, Label: "The rituals hold", Tone: sheet.Good},
		{Outcome: Broken, Label: "The rituals end", Tone: sheet.Bad},
	},
	Sentences: ritual.Sentences{
		"held":   "The rituals of {sahir} hold.",
		"broken": "The rituals of {sahir} slip, and end.",
	},
	Blank: func() ritual.Setup { return &ConcentrateSetup{By: "jostled"} },
}

// ConcentrateSetup is a test of concentration as the GM lays it out.
type ConcentrateSetup struct {
	RitualChoice
	Stamina, Concentration record.Optional
	By                     checks.Distraction
	Specialties            []string
}

var _ ritual.Setup = (*ConcentrateSetup)(nil)

// Fields describes the test.
func (c *ConcentrateSetup) Fields() []record.Field {
	return record.Section("The distraction", append(c.fields(),
		ars.ScoreField("stamina", "Spirit's Stamina", &c.Stamina, c.Sahir),
		ars.ScoreField("concentration", "Its Concentration", &c.Concentration, c.Sahir),
		record.OneOf("by", "Distracted by", &c.By, checks.DistractionOptions),
		ars.SpecialtiesField(&c.Specialties, "Concentration"),
	)...)
}

// Plan reads whoever maintains the ritual. One roll keeps or ends all that they maintain.
func (c *ConcentrateSetup) Plan(view record.View) ritual.Plan {
	setup, sahir := *c, model.ActorOf(view, c.Sahir)
	effect, _ := c.effect(sahir)
	keeper, name, bond := sahir, "A spirit", model.KhadimOf(view, c.Sahir, effect.Spirit)
	if effect.Spirit != "" {
		keeper = model.ActorOf(view, effect.Spirit)
	}
	if keeper.OnRecord() {
		name = keeper.Name
	}
	return ritual.Plan{Title: name + " is distracted", Play: func(r *ritual.Run) ritual.Outcome {
		s := magic.NewScene(r, keeper)
		result := s.RollCheck(
			checks.Check{
				Key:   "concentration",
				Title: "Concentration",
				Botch: keeper.Core().BotchDice(ars.Stamina, "Concentration"),
				Bonus: s.Sum("Concentration roll", catalogue.Concentration,
					ars.TypedOr(setup.Stamina, keeper.Characteristics.Term(ars.Stamina)),
					keeper.Defense(model.Travel),
					bond.Term(model.ConcentrationBenefit),
					ars.TypedOr(setup.Concentration, keeper.Skill("Concentration", ars.Occasion{
						Chosen: setup.Specialties, AtHand: []string{"maintain", "ritual"},
					})),
				),
			},
			calc.Sum("Ease Factor", calc.Term("The distraction", setup.By.Ease()),
				calc.Term("Only maintaining", -3)),
		)
		outcome := Held
		if result != checks.Succeeded {
			outcome = Broken
		}
		if outcome = r.Verdict(outcome); outcome == Broken {
			for _, maintained := range sahir.Maintained(effect.Spirit) {
				endEffect(magic.NewScene(r, sahir), maintained, "ends")
			}
		}
		return outcome
	}}
}
