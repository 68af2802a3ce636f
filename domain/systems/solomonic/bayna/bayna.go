// Package bayna is Fatra Bayna: the roll to avoid it, the roll for its duration, and the return from it.
package bayna

import (
	"cmp"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

// MinWarpingPoints is the Warping Points from one botch that call for a check.
const MinWarpingPoints = 2

// Avoided is the outcome of a check that keeps the sahir out of Bayna.
const Avoided ritual.Outcome = "avoided"

var baynaEndings = func() []ritual.Ending {
	endings := []ritual.Ending{{Outcome: Avoided, Label: "Bayna avoided", Tone: sheet.Good}}
	for _, duration := range model.Durations {
		tone := sheet.Caution
		if duration.Corruption > 0 {
			tone = sheet.Bad
		}
		endings = append(endings, ritual.Ending{
			Outcome: duration.Outcome, Label: duration.Name + " in Bayna", Tone: tone, Public: "Taken to Bayna",
		})
	}
	return endings
}()

// FatraBayna is the check that follows two Warping Points, and the sahir's departure if it fails.
var FatraBayna = &ritual.Procedure{
	Key: model.BaynaKey, Name: "Fatra Bayna", Rulings: "Fatra Bayna",
	About:   "Check for Fatra Bayna. A botch of two Warping Points or more leads here by itself.",
	Endings: baynaEndings,
	Sentences: ritual.Sentences{
		"avoided":  "{sahir} masters the magic, and stays in this world.",
		"diameter": "{sahir} is taken to Bayna.",
		"sun":      "{sahir} is taken to Bayna.",
		"moon":     "{sahir} is taken to Bayna.",
		"season":   "{sahir} is taken to Bayna.",
		"year":     "{sahir} is taken to Bayna.",
	},
	Blank: func() ritual.Setup { return &CheckSetup{Gained: MinWarpingPoints} },
}

// Lean is which way a player pushes the duration roll.
type Lean string

var leanOptions = record.OrUnset("Leave it", []record.Option{
	{Key: "add", Label: "Add"}, {Key: "subtract", Label: "Subtract"},
})

// CheckSetup is a check for Fatra Bayna as the GM lays it out.
type CheckSetup struct {
	Sahir, Spirit, Place                   record.ID
	Stamina, Concentration, Travel, Before record.Optional
	Aura                                   record.Optional
	Gained, Safety                         int
	Posted                                 bool
	Cause                                  string
	Bonus, Confidence                      Lean
	// anyDuration saves solving the duration roll, for a caller that asks only whether the sahir is taken.
	anyDuration bool
	Specialties []string
}

var _ ritual.Setup = (*CheckSetup)(nil)

// Fields describes the check.
func (c *CheckSetup) Fields() []record.Field {
	return slices.Concat(
		record.Section("Who",
			magic.SahirField(&c.Sahir),
			ars.ScoreField("stamina", "Stamina", &c.Stamina, c.Sahir),
			ars.ScoreField("concentration", "Concentration", &c.Concentration, c.Sahir),
			record.StandIn("travel", "Travel score", &c.Travel, c.Sahir, 0, 1000),
			record.StandIn("warping-points", "Warping Points before", &c.Before, c.Sahir, 0, 1e6),
		),
		record.Section("Why",
			record.Int("gained", "Warping Points gained", &c.Gained, 1, ars.MaxBotchDice),
			record.Int("safety", "Safety dice", &c.Safety, 0, ars.MaxBotchDice),
			record.LinkTo("spirit", "Through the khadim", &c.Spirit, model.SpiritKey).Or("none").When(c.Sahir != ""),
			record.Line("cause", "Cause", &c.Cause).When(c.Sahir != ""),
			record.Flag("posted", "The points are on the sheet already", &c.Posted).When(c.Sahir != ""),
			record.LinkTo("place", "Place", &c.Place, ars.PlaceKey).Or("where the sahir usually is"),
			record.OptionalInt("aura", "Aura modifier", &c.Aura, -100, 100).Or("by the place"),
		),
		record.Section("The player's push on the duration",
			record.OneOf("travel-push", "Travel's bonus", &c.Bonus, leanOptions),
			record.OneOf("confidence-push", "A Confidence Point", &c.Confidence, leanOptions),
		),
		record.FoldedSection("More options", ars.SpecialtiesField(&c.Specialties, "Concentration")),
	)
}

// Plan reads the sahir.
func (c *CheckSetup) Plan(view record.View) ritual.Plan {
	setup, who := *c, model.ActorOf(view, c.Sahir)
	setup.Cause = cmp.Or(c.Cause, "Warping")
	aura := magic.Setting{Place: c.Place, Aura: c.Aura}.SiteFor(view, who).Modifier
	bond := model.KhadimOf(view, c.Sahir, c.Spirit)
	var objections ritual.Findings
	if who.Bayna != "" {
		objections.Add("%s is in Bayna already.", who.Name)
	}
	if c.Posted && !c.Before.Set {
		setup.Before = record.Given(max(0, who.Warping.Points()-c.Gained))
	}
	today := view.Today()
	return ritual.Plan{
		Title:      sheet.Capital(who.Name) + " faces Fatra Bayna",
		Objections: objections,
		Briefing: func() (page sheet.Page) {
			page.AddWide("", model.BaynaFigure(0, today.String(), record.NotKnown))
			return page
		},
		Play: func(r *ritual.Run) ritual.Outcome {
			s := magic.NewScene(r, who)
			s.Khadim = bond
			if !who.OnRecord() && setup.Confidence != "" {
				s.Confidence = 1 // so that a quick ritual can push the roll
			}
			if !setup.Posted {
				s.Warp(setup.Gained, setup.Cause)
			}
			return Check(s, &setup, aura)
		},
	}
}
