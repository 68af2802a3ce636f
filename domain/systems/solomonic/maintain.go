package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// The outcomes of tending rituals.
const (
	Held      ritual.Outcome = "held"
	Broken    ritual.Outcome = "broken"
	Cancelled ritual.Outcome = "cancelled"
	Released  ritual.Outcome = "released"
)

// Concentrating tests a distracted spirit.
var Concentrating = &ritual.Procedure{
	Key: concentrateKey, Name: "Test concentration",
	About:   "A distracted spirit rolls to keep up its rituals.",
	Endings: []ritual.Ending{{Outcome: Held, Label: "The rituals hold", Tone: sheet.Good}, {Outcome: Broken, Label: "The rituals end", Tone: sheet.Bad}},
	Blank:   func() ritual.Setup { return &Distraction{By: "jostled"} },
}

// Cancelling ends a ritual, or releases a dormant one.
var Cancelling = &ritual.Procedure{
	Key: cancelKey, Name: "Cancel a ritual",
	About:   "End an active ritual or a delayed spell, or release a dormant one.",
	Endings: []ritual.Ending{{Outcome: Released, Label: "Released", Tone: sheet.Good}, {Outcome: Cancelled, Label: "Cancelled"}},
	Blank:   func() ritual.Setup { return &Cancellation{} },
}

// Tended is one of a sahir's active effects, by name.
type Tended struct {
	Sahir  record.ID
	Ritual string
	active []string
}

func (t *Tended) fields() []record.Field {
	return []record.Field{sahirField(&t.Sahir), record.Line("ritual", "Ritual", &t.Ritual, t.active...).Or("the first").When(t.Sahir != "")}
}

// Adapt offers the sahir's effects.
func (t *Tended) Adapt(view record.View) { t.active = sheetOf(view, t.Sahir).effectNames() }

func (t *Tended) effect(who *actor) (Effect, bool) {
	effect, found := pick(who.Effects, who.effectNames(), t.Ritual)
	effect.Name = cmp.Or(effect.Name, "the ritual")
	return effect, found
}

// Check refuses a ritual that the sahir does not have.
func (t *Tended) Check(view record.View) record.Problems {
	if _, found := t.effect(actorOf(view, t.Sahir)); !found && t.Sahir != "" {
		return record.Problems{{Path: "ritual", Label: "Ritual", Message: "the sahir has no such active ritual"}}
	}
	return nil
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
		}, reckon.Sum("Ease Factor", reckon.Term("The distraction", disturbanceEase[distraction.By]), reckon.Term("Only maintaining", -3)))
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

// Cancellation is the ending of a ritual.
type Cancellation struct{ Tended }

// Fields describes the cancellation.
func (c *Cancellation) Fields() []record.Field {
	fields := c.fields()
	fields[0] = fields[0].Or("").Needed()
	return record.Section("The ritual", fields...)
}

// Plan reads the ritual.
func (c *Cancellation) Plan(view record.View) ritual.Plan {
	who := actorOf(view, c.Sahir)
	effect, _ := c.effect(who)
	verb := " cancels "
	if effect.Dormant {
		verb = " tends "
	}
	return ritual.Plan{Title: sheet.Capital(who.Name) + verb + effect.Name, Play: func(r *ritual.Run) ritual.Outcome {
		s, outcome := who.scene(r), Cancelled
		if effect.Dormant {
			outcome = ritual.Outcome(r.Choose(ritual.Prompt{Key: "dormant", Title: effect.Name + " lies dormant", Options: []ritual.Option{
				{Key: string(Released), Label: "Release it"}, {Key: string(Cancelled), Label: "Cancel it"},
			}}))
		}
		if outcome = r.Verdict(outcome); outcome == Cancelled {
			s.end(effect, "is cancelled")
			return outcome
		}
		r.Say(sheet.Step{Title: effect.Name, Text: "It takes effect."})
		s.bookSahir(func(sahir *Sahir, _ *record.Books) {
			if i := slices.Index(sahir.Effects, effect); i >= 0 {
				sahir.Effects[i].Dormant = false
			}
		})
		return outcome
	}}
}
