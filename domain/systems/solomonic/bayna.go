package solomonic

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/dice"
	"khatam/domain/reckon"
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

var avoidResults = []ritual.Option{{Key: "avoided", Label: "Avoided", Tone: sheet.Good}, {Key: "taken", Label: "Taken to Bayna", Tone: sheet.Bad}}

// bayna is the avoidance and the duration. The points that were gained have been booked already.
func (s *scene) bayna(o *Ordeal, aura reckon.Total) ritual.Outcome {
	r, who := s.r, s.who
	points := o.Before.OrInt(who.Warping.points()) + o.Gained
	travel := reckon.Term("Travel defense bonus", who.house.Defense.fifths(o.Travel.OrInt(who.score(Travel))))
	ease := r.Total(reckon.Sum("Ease Factor, before its die",
		reckon.Term("Warping Score", abilityScale.score(points)).Noted("with the points just gained"), reckon.Term("Warping Points gained", o.Gained), aura))
	t := test{
		key: "avoidance", title: "Avoiding Fatra Bayna", botch: reckon.Sum("Botch dice to avoid it", reckon.Term("Warping Points gained", o.Gained), reckon.Term("Safety", -o.Safety), s.khadim.term(safetyBenefit)),
		bonus: s.sum("Avoidance roll", avoidances, append(who.Virtues.modifiers(concentration), typed(o.Stamina, who.Characteristics.term(Stamina)),
			typed(o.Concentration, who.skill("Concentration", occasion{o.Specialties, []string{"bayna", "control"}})), travel, s.khadim.term(concentrationBenefit))...),
	}
	own := s.open(t, r.Text("Die %s against another die %s. A tie avoids.", reckon.Signed(r.Total(t.bonus).Value), reckon.Signed(ease.Value)))
	told, taken := "Botched", true
	if own.botches == 0 {
		band, throw := r.Roll(ritual.Prompt{
			Key: "bayna-ease", Title: "The pull of Bayna", Text: r.Text("Die %s, with no botch, against %d.", reckon.Signed(ease.Value), own.total),
			Die: dice.Stress{}, Options: avoidResults, Totals: []reckon.Total{ease},
			Read: func(throw dice.Throw) int { return bandOf(throw.Value+int(ease.Value), own.total) },
		})
		told, taken = r.Text("%d against %d", own.total, throw.Value+int(ease.Value)), band > 0
	}
	outcome, roll := Avoided, 0
	if taken {
		outcome, roll = s.duration(o, int(travel.Value))
	}
	if outcome = r.Verdict(outcome); outcome != Avoided && r.Told() {
		if at := spanOf(outcome); spanAt(roll) != at || !taken {
			roll = min(spans[at].upTo, 10) // the GM has ruled the duration
		}
		s.depart(Episode{Cause: clip(o.Cause), Avoidance: told, Roll: roll, Span: outcome}, points)
	}
	return outcome
}

// duration is the secret roll. The player leans on it first, and never sees it.
func (s *scene) duration(o *Ordeal, travel int) (ritual.Outcome, int) {
	r := s.r
	push := reckon.Sum("Added to the duration roll", reckon.Term("Travel's bonus", s.lean("travel-push", "Travel's bonus", travel, o.Bonus)))
	if s.confidence > 0 {
		if amount := s.lean("confidence-push", "A Confidence Point", confidenceBonus, o.Confidence); amount != 0 {
			s.spendConfidence(1)
			push = push.Plus(reckon.Term("Confidence", amount))
		}
	}
	push = r.Total(push)
	band, throw := r.Roll(ritual.Prompt{
		Key: "duration", Title: "The duration", Text: r.Text("Simple die %s.", reckon.Signed(push.Value)), Secret: true,
		Die: dice.Simple, Options: ritual.Options(baynaEndings[1:]), Totals: []reckon.Total{push},
		Read: func(throw dice.Throw) int { return spanAt(throw.Value + int(push.Value)) },
	})
	return spans[band].outcome, throw.Value + int(push.Value)
}

func (s *scene) lean(key, what string, amount int, planned Lean) int {
	if amount == 0 {
		return 0
	}
	switch s.r.Choose(ritual.Prompt{
		Key: key, Title: what + ", on the duration",
		Text: "Adding means longer away and more Warping, with Spirit Points. Subtracting means a quick return, with Corruption.",
		Options: []ritual.Option{
			{Key: "none", Label: "Leave it"}, {Key: "add", Label: s.r.Text("Add %d", amount)}, {Key: "subtract", Label: s.r.Text("Subtract %d", amount)},
		},
		Default: slices.Index([]Lean{"", "add", "subtract"}, planned),
	}) {
	case "add":
		return amount
	case "subtract":
		return -amount
	}
	return 0
}

// depart takes the sahir away: every spirit is released and every ritual ends.
func (s *scene) depart(episode Episode, points int) {
	r, who, span := s.r, s.who, spans[spanOf(episode.Span)]
	r.Value("roll", float64(episode.Roll))
	r.Value("spirit-points", float64(span.spirit))
	r.Value("corruption-points", float64(span.corruption))
	r.Value("warping-points", float64(points+max(0, episode.Roll)))
	r.Say(sheet.Step{Title: sheet.Capital(who.Name) + " is gone", Text: "Every spirit is released, and every active ritual ends.", Tone: sheet.Bad})
	if who.today != 0 {
		r.Say(sheet.Step{Title: "The return", Result: who.today.Plus(span.days).String(), Secret: true})
	}
	s.bookSahir(func(sahir *Sahir, books *record.Books) {
		var lost []string
		for _, attendant := range sahir.Spirits {
			lost = append(lost, record.NameOf(books, attendant.Spirit))
		}
		sahir.Spirits = nil
		sahir.Effects = slices.DeleteFunc(sahir.Effects, func(e Effect) bool {
			if e.Ritual {
				lost = append(lost, e.Name)
			}
			return e.Ritual
		})
		booked := episode
		booked.Kind, booked.Name = EpisodeKind, clip(fmt.Sprintf("%s in Bayna, %s %d", sahir.Name, books.Today().Season(), books.Today().Year()))
		booked.Sahir, booked.Date, booked.Returns, booked.Released = sahir.ID, books.Today(), books.Today().Plus(span.days), clip(sheet.Listed(lost))
		sahir.Bayna = books.Put(&booked)
	})
	if span.days == 0 && who.real() {
		r.Suggest(action("Return from Bayna", returnKey, "sahir", who.ID))
	}
}
