package solomonic

import (
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// The outcomes of a Recovery roll.
const (
	Improves ritual.Outcome = "improves"
	Stable   ritual.Outcome = "stable"
	Worsens  ritual.Outcome = "worsens"
)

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

var gradeChanges = map[ritual.Outcome]int{Improves: -1, Worsens: 1}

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
	if who.treatments.cover(stallsWounds, wound.Severity.grade()) {
		objections.Add("A Physic ritual keeps this wound from healing.")
	}
	title := fmt.Sprintf("The %s wound of %s", wound.Severity, who.Name)
	return ritual.Plan{Title: title, Objections: objections, Play: func(r *ritual.Run) ritual.Outcome { return care.play(who.scene(r), wound) }}
}

func (c *Convalescence) play(s *scene, wound Wound) ritual.Outcome {
	r, who, needs := s.r, s.who, mending[wound.Severity]
	// Recovery takes no penalty for wounds or fatigue, and lasts too long for Confidence.
	s.confidence = 0
	t := test{key: "recovery", title: "Recovery", botch: botchDice(), bonus: calc.Sum("Recovery roll", append(who.Virtues.modifiers(recoveries),
		typed(c.Stamina, who.Characteristics.term(Stamina)), calc.Term("The healer", c.Care), calc.Term("Magic", c.Magic), who.defense(Physic),
		calc.Term("Earlier rolls", wound.Steady))...)}
	result := s.throw(t, goal{
		needs:   r.Text("Die %s: %d keeps it stable, and %d improves it.", calc.Signed(r.Total(t.bonus).Value), needs.stable, needs.improves),
		results: ritual.Options(append(slices.Clip(recoveryEndings), botchEnding)),
		read:    func(total int) int { return 2 - bandOf(total, needs.stable-1, needs.improves-1) },
	})
	outcome := r.Verdict(recoveryEndings[min(result.band, 2)].Outcome)
	s.book(func(p *Person, books *record.Books) {
		i := slices.Index(p.Wounds, wound)
		grade := wound.Severity.grade() + gradeChanges[outcome]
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
