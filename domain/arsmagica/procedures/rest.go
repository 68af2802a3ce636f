package procedures

import (
	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/checks"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Rested is the one outcome of a rest.
const Rested ritual.Outcome = "rested"

// Resting gives back Fatigue levels.
var Resting = &ritual.Procedure{
	Key: ars.RestKey, Name: "Rest", Rulings: "Rest, wounds and age", Manual: ars.CharactersPage,
	About:   "Regain Fatigue levels. A night does so by itself when the date moves on.",
	Endings: []ritual.Ending{{Outcome: Rested, Label: "Rested", Tone: sheet.Good}},
	Starts:  []ritual.Start{{Kind: ars.CharacterKey, Path: "who", Label: "Rest"}},
	Blank:   func() ritual.Setup { return &RestSetup{} },
}

// RestSetup is a rest as the GM lays it out.
type RestSetup struct {
	Who              record.ID
	Fatigue, Minutes record.Optional
}

var _ ritual.Setup = (*RestSetup)(nil)

// Fields describes the rest.
func (rs *RestSetup) Fields() []record.Field {
	return record.Section("The rest",
		record.LinkTo("who", "Who", &rs.Who, ars.BeingKinds()...).Or("none: type the levels"),
		record.StandIn("fatigue", "Fatigue levels lost", &rs.Fatigue, rs.Who, 0, float64(ars.UnconsciousLevel)),
		record.OptionalInt("minutes", "Minutes", &rs.Minutes, 0, 1e6).Or("as long as it takes"),
	)
}

// Plan reads how tired they are.
func (rs *RestSetup) Plan(view record.View) ritual.Plan {
	setup, who := *rs, ars.ActorOf(view, rs.Who)
	var objections ritual.Findings
	if source := who.Treatments.SourceOf(ars.StallsFatigue, who.FatigueLost()-1); who.Fatigue > 0 && source != "" {
		objections.Add("%s keeps the fatigue of %s from passing.", source, who.Name)
	}
	return ritual.Plan{
		Title: sheet.Capital(who.Name) + " rests", Objections: objections, Play: func(r *ritual.Run) ritual.Outcome {
			level := min(ars.UnconsciousLevel, setup.Fatigue.OrInt(who.Fatigue)+who.LongFatigue)
			taken := calc.Sum("Minutes of rest")
			for ; level > who.LongFatigue; level-- {
				longer := taken.Plus(calc.Term("From "+ars.FatigueLevels[level].Name, ars.FatigueLevels[level].Minutes))
				if longer.Value > setup.Minutes.Or(longer.Value) {
					break
				}
				taken = longer
			}
			regained := len(taken.Terms)
			r.Value("minutes", taken.Value)
			r.Value("fatigue-regained", float64(regained))
			step := sheet.Step{
				Title:  calc.Count(setup.Minutes.Or(taken.Value), "minute") + " of rest",
				Result: ars.FatigueLevels[level].Name,
				Text:   calc.Count(regained, "level") + " regained.", Totals: []calc.Total{taken},
			}
			if who.LongFatigue > 0 {
				step.Text += " Long-term levels come back one a night."
			}
			r.Say(step)
			r.Book(ars.EditLater(who.ID, func(creature ars.Mighty, books *record.Books) {
				if creature.Refills(books) {
					creature.AsCreature().Refill(int(setup.Minutes.Or(taken.Value)))
				}
			}))
			r.Announce("%s rests, and is %s.", who.Name, ars.FatigueLevels[level].Name)
			checks.NewScene(r, who).BookBeing(func(p *ars.Being, _ *record.Books) {
				p.Fatigue = max(0, min(p.Fatigue, ars.UnconsciousLevel-p.LongFatigue)-regained)
			})
			return Rested
		},
	}
}
