package solomonic

import (
	"cmp"
	"math"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// leastForBayna is the Warping Points from one botch that call for a check.
const leastForBayna = 2

// The outcomes of a check for Fatra Bayna that the rules single out.
const (
	Avoided  ritual.Outcome = "avoided"
	Diameter ritual.Outcome = "diameter"
)

// span is a row of the duration chart.
type span struct {
	outcome ritual.Outcome
	name    string
	// upTo is the highest roll that gives it.
	upTo, days         int
	spirit, corruption int
}

var spans = []span{
	{Diameter, "A Diameter", 1, 0, 0, 3},
	{"sun", "A Sun", 4, 0, 0, 2},
	{"moon", "A Moon", 7, calendar.Month, 0, 1},
	{"season", "A Season", 9, calendar.Spring.Days(), 1, 0},
	{"year", "A Year", math.MaxInt, calendar.Year, 3, 0},
}

func spanAt(roll int) int {
	return slices.IndexFunc(spans, func(s span) bool { return roll <= s.upTo })
}

func spanOf(outcome ritual.Outcome) int {
	return slices.IndexFunc(spans, func(s span) bool { return s.outcome == outcome })
}

var baynaEndings = func() []ritual.Ending {
	endings := []ritual.Ending{{Outcome: Avoided, Label: "Bayna avoided", Tone: sheet.Good}}
	for _, span := range spans {
		tone := sheet.Caution
		if span.corruption > 0 {
			tone = sheet.Bad
		}
		endings = append(endings, ritual.Ending{Outcome: span.outcome, Label: span.name + " in Bayna", Tone: tone, Public: "Taken to Bayna"})
	}
	return endings
}()

// FatraBayna is the check that follows two Warping Points, and the going.
var FatraBayna = &ritual.Procedure{
	Key: baynaKey, Name: "Fatra Bayna",
	About:   "Check for Fatra Bayna. A botch of two Warping Points or more leads here by itself.",
	Endings: baynaEndings,
	Blank:   func() ritual.Setup { return &Ordeal{Gained: leastForBayna} },
}

// Lean is which way a player pushes the duration roll.
type Lean string

var leanOptions = record.OrUnset("Leave it", []record.Option{{Key: "add", Label: "Add"}, {Key: "subtract", Label: "Subtract"}})

// Ordeal is a check for Fatra Bayna as the GM lays it out.
type Ordeal struct {
	Sahir, Spirit, Place                   record.ID
	Stamina, Concentration, Travel, Before record.Optional
	Aura                                   record.Optional
	Gained, Safety                         int
	Posted                                 bool
	Cause                                  string
	Bonus, Confidence                      Lean
	Specialties                            []string
}

// Fields describes the check.
func (o *Ordeal) Fields() []record.Field {
	return slices.Concat(
		record.Section("Who",
			sahirField(&o.Sahir),
			scoreField("stamina", "Stamina", &o.Stamina, o.Sahir),
			scoreField("concentration", "Concentration", &o.Concentration, o.Sahir),
			record.StandIn("travel", "Travel score", &o.Travel, o.Sahir, 0, 1000),
			record.StandIn("warping-points", "Warping Points before", &o.Before, o.Sahir, 0, 1e6),
		),
		record.Section("Why",
			record.Int("gained", "Warping Points gained", &o.Gained, leastForBayna, maxBotchDice),
			record.Int("safety", "Safety dice", &o.Safety, 0, maxBotchDice),
			record.LinkTo("spirit", "Through the khadim", &o.Spirit, spiritKey).Or("none").When(o.Sahir != ""),
			record.Line("cause", "Cause", &o.Cause).When(o.Sahir != ""),
			record.Flag("posted", "The points are on the sheet already", &o.Posted).When(o.Sahir != ""),
			record.LinkTo("place", "Place", &o.Place, placeKey).Or("where the sahir usually is"),
			record.OptionalInt("aura", "Aura modifier", &o.Aura, -100, 100).Or("by the place"),
		),
		record.Section("The player's push on the duration",
			record.OneOf("travel-push", "Travel's bonus", &o.Bonus, leanOptions),
			record.OneOf("confidence-push", "A Confidence Point", &o.Confidence, leanOptions),
		),
		record.FoldedSection("Finer points", specialtiesField(&o.Specialties, "Concentration")),
	)
}

// Plan reads the sahir.
func (o *Ordeal) Plan(view record.View) ritual.Plan {
	ordeal, who := *o, actorOf(view, o.Sahir)
	ordeal.Cause = cmp.Or(o.Cause, "Warping")
	aura := Setting{Place: o.Place, Aura: o.Aura}.siteFor(view, who).modifier
	bond := khadimOf(view, o.Sahir, o.Spirit)
	var objections ritual.Findings
	if who.Bayna != "" {
		objections.Add("%s is in Bayna already.", who.Name)
	}
	if o.Posted && !o.Before.Set {
		ordeal.Before = record.Given(max(0, who.Warping.points()-o.Gained))
	}
	return ritual.Plan{Title: sheet.Capital(who.Name) + " faces Fatra Bayna", Objections: objections, Play: func(r *ritual.Run) ritual.Outcome {
		s := who.scene(r)
		s.khadim = bond
		if !who.real() && ordeal.Confidence != "" {
			s.confidence = 1 // so that a quick ritual can push the roll
		}
		if !ordeal.Posted {
			s.warp(ordeal.Gained, ordeal.Cause)
		}
		return s.bayna(&ordeal, aura)
	}}
}
