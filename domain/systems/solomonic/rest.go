package solomonic

import (
	"fmt"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// The outcomes of rest and recovery.
const (
	Rested   ritual.Outcome = "rested"
	Improves ritual.Outcome = "improves"
	Stable   ritual.Outcome = "stable"
	Worsens  ritual.Outcome = "worsens"
)

// Resting gives back Fatigue levels.
var Resting = &ritual.Procedure{
	Key: restKey, Name: "Rest",
	About:   "Regain Fatigue levels. A night does so by itself when the date moves on.",
	Endings: []ritual.Ending{{Outcome: Rested, Label: "Rested", Tone: sheet.Good}},
	Starts:  []ritual.Start{{Kind: sahirKey, Path: "who", Label: "Rest"}, {Kind: characterKey, Path: "who", Label: "Rest"}},
	Blank:   func() ritual.Setup { return &Pause{} },
}

// Pause is a rest as the GM lays it out.
type Pause struct {
	Who              record.ID
	Fatigue, Minutes record.Optional
}

// Fields describes the rest.
func (p *Pause) Fields() []record.Field {
	return record.Section("The rest",
		record.LinkTo("who", "Who", &p.Who, sahirKey, characterKey).Or("none: type the levels"),
		plainField("fatigue", "Fatigue levels lost", &p.Fatigue, p.Who, 0, float64(unconscious)),
		record.OptionalInt("minutes", "Minutes", &p.Minutes, 0, 1e6).Or("as long as it takes"),
	)
}

// Plan reads how tired they are.
func (p *Pause) Plan(view record.View) ritual.Plan {
	pause, who := *p, actorOf(view, p.Who)
	var objections ritual.Findings
	if who.Fatigue > 0 && who.wards.cover(stallsFatigue, who.lost()-1) {
		objections.Add("A Physic ritual keeps the fatigue of %s from passing.", who.Name)
	}
	return ritual.Plan{Title: sheet.Capital(who.Name) + " rests", Objections: objections, Play: func(r *ritual.Run) ritual.Outcome {
		level, taken := min(unconscious, pause.Fatigue.OrInt(who.Fatigue)+who.LongFatigue), reckon.Sum("Minutes of rest")
		for ; level > who.LongFatigue; level-- {
			longer := taken.Plus(reckon.Term("From "+fatigueLevels[level].name, fatigueLevels[level].minutes))
			if longer.Value > pause.Minutes.Or(longer.Value) {
				break
			}
			taken = longer
		}
		regained := len(taken.Terms)
		r.Value("minutes", taken.Value)
		r.Value("fatigue-regained", float64(regained))
		step := sheet.Step{
			Title: reckon.Count(pause.Minutes.Or(taken.Value), "minute") + " of rest", Result: fatigueLevels[level].name,
			Text: reckon.Count(regained, "level") + " regained.", Totals: []reckon.Total{taken},
		}
		if who.LongFatigue > 0 {
			step.Text += " Long-term levels come back one a night."
		}
		r.Say(step)
		who.scene(r).book(func(p *Person, _ *record.Books) {
			p.Fatigue = max(0, min(p.Fatigue, unconscious-p.LongFatigue)-regained)
		})
		return Rested
	}}
}

var recoveryEndings = []ritual.Ending{
	{Outcome: Improves, Label: "Improves", Tone: sheet.Good}, {Outcome: Stable, Label: "Stable"}, {Outcome: Worsens, Label: "Worsens", Tone: sheet.Bad},
}

// Recovering is a wound's Recovery roll.
var Recovering = &ritual.Procedure{
	Key: recoverKey, Name: "Recover from a wound",
	About:   "Make a Recovery roll for one wound.",
	Endings: recoveryEndings,
	Blank:   func() ritual.Setup { return &Convalescence{Wound: 1, Severity: Light} },
}

// mending is a wound's days between Recovery rolls, and the totals that keep it stable and improve it.
var mending = map[Severity]struct{ days, stable, improves int }{
	Light: {calendar.Week, 4, 10}, Medium: {calendar.Month, 6, 12}, Heavy: {calendar.Spring.Days(), 9, 15}, Incapacitating: {0, 1, 9},
}

// Convalescence is a Recovery roll as the GM lays it out.
type Convalescence struct {
	Who      record.ID
	Wound    int
	Severity Severity
	Stamina  record.Optional
	Care     int
	Magic    int
}

// Fields describes the roll.
func (c *Convalescence) Fields() []record.Field {
	return record.Section("The wound",
		record.LinkTo("who", "Who", &c.Who, sahirKey, characterKey).Or("none: type the numbers"),
		record.Int("wound", "Which wound, from 1", &c.Wound, 1, 100).When(c.Who != ""),
		record.OneOf("severity", "Wound", &c.Severity, record.Named(severities[:4]...)).When(c.Who == ""),
		scoreField("stamina", "Stamina", &c.Stamina, c.Who),
		record.Int("care", "Healer's Chirurgy or Medicine", &c.Care, 0, maxScore),
		record.Int("magic", "Modifier from magic", &c.Magic, -1000, 1000),
	)
}

// Check refuses a wound that is not there, or is past healing.
func (c *Convalescence) Check(view record.View) record.Problems {
	if who := actorOf(view, c.Who); who.real() && (c.Wound > len(who.Wounds) || who.Wounds[c.Wound-1].Severity == Fatal) {
		return record.Problems{{Path: "wound", Label: "Wound", Message: fmt.Sprintf("%s has no wound %d that can heal", who.Name, c.Wound)}}
	}
	return nil
}

// Plan reads the wound.
func (c *Convalescence) Plan(view record.View) ritual.Plan {
	care, who, wound := *c, actorOf(view, c.Who), Wound{Severity: c.Severity}
	if c.Wound <= len(who.Wounds) {
		wound = who.Wounds[c.Wound-1]
	}
	var objections ritual.Findings
	if due := wound.Since.Plus(mending[wound.Severity].days); wound.Since != 0 && due > who.today {
		objections.Add("The next Recovery roll for this %s wound is on %s.", wound.Severity, due)
	}
	if who.wards.cover(stallsWounds, wound.Severity.grade()) {
		objections.Add("A Physic ritual keeps this wound from healing.")
	}
	title := fmt.Sprintf("The %s wound of %s", wound.Severity, who.Name)
	return ritual.Plan{Title: title, Objections: objections, Play: func(r *ritual.Run) ritual.Outcome { return care.play(who.scene(r), wound) }}
}

func (c *Convalescence) play(s *scene, wound Wound) ritual.Outcome {
	r, who, needs := s.r, s.who, mending[wound.Severity]
	// Recovery takes no penalty for wounds or fatigue, and lasts too long for Confidence.
	s.confidence = 0
	t := test{key: "recovery", title: "Recovery", botch: botchDice(), bonus: reckon.Sum("Recovery roll", append(who.Virtues.modifiers(recoveries),
		typed(c.Stamina, who.Characteristics.term(Stamina)), reckon.Term("The healer", c.Care), reckon.Term("Magic", c.Magic), who.defense(Physic),
		reckon.Term("Earlier rolls", wound.Steady))...)}
	result := s.throw(t, goal{
		needs:   r.Text("Die %s: %d keeps it stable, and %d improves it.", reckon.Signed(r.Total(t.bonus).Value), needs.stable, needs.improves),
		results: resultsOf(append(slices.Clip(recoveryEndings), botchEnding)...),
		read:    func(total int) int { return 2 - bandOf(total, needs.stable-1, needs.improves-1) },
	})
	outcome := r.Verdict(recoveryEndings[min(result.band, 2)].Outcome)
	s.book(func(p *Person, books *record.Books) {
		i := slices.Index(p.Wounds, wound)
		grade := wound.Severity.grade() + map[ritual.Outcome]int{Improves: -1, Worsens: 1}[outcome]
		switch {
		case i < 0:
		case grade == 0:
			p.Wounds = slices.Delete(p.Wounds, i, i+1)
		case outcome == Stable && wound.Severity != Incapacitating:
			p.Wounds[i].Since, p.Wounds[i].Steady = books.Today(), wound.Steady+3
		default:
			p.Wounds[i] = Wound{Severity: severities[min(grade, len(severities))-1], Cause: wound.Cause, Since: books.Today()}
		}
	})
	return outcome
}
