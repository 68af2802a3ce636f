package procedures

import (
	"fmt"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/checks"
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
	{Outcome: Improves, Label: "Improves", Tone: sheet.Good},
	{Outcome: Stable, Label: "Stable"},
	{Outcome: Worsens, Label: "Worsens", Tone: sheet.Bad},
}

// Recovering is a wound's Recovery roll.
var Recovering = &ritual.Procedure{
	Key: ars.RecoverKey, Name: "Recover from a wound",
	About:   "Make a Recovery roll for one wound.",
	Endings: recoveryEndings,
	Blank:   func() ritual.Setup { return &RecoverySetup{Wound: 1, Severity: ars.Light} },
}

// recoveryTable is a wound's days between Recovery rolls, and the totals that keep it stable and improve it.
var recoveryTable = map[ars.Severity]struct{ days, stable, improves int }{
	ars.Light:          {calendar.Week, 4, 10},
	ars.Medium:         {calendar.Month, 6, 12},
	ars.Heavy:          {calendar.Spring.Days(), 9, 15},
	ars.Incapacitating: {0, 1, 9},
}

// stableBonus is what each stable result adds to a wound's later Recovery rolls.
const stableBonus = 3

var gradeChanges = map[ritual.Outcome]int{Improves: -1, Worsens: 1}

// RecoverySetup is a Recovery roll as the GM lays it out.
type RecoverySetup struct {
	Who      record.ID
	Wound    int
	Severity ars.Severity
	Stamina  record.Optional
	Care     int
	Magic    int
}

var (
	_ record.Checker = (*RecoverySetup)(nil)
	_ ritual.Setup   = (*RecoverySetup)(nil)
)

// Fields describes the roll.
func (rs *RecoverySetup) Fields() []record.Field {
	return record.Section("The wound",
		record.LinkTo("who", "Who", &rs.Who, ars.PersonKinds...).Or("none: type the numbers"),
		record.Int("wound", "Which wound, from 1", &rs.Wound, 1, 100).When(rs.Who != ""),
		record.OneOf("severity", "Wound", &rs.Severity, record.Named(ars.Severities[:4]...)).When(rs.Who == ""),
		ars.ScoreField("stamina", "Stamina", &rs.Stamina, rs.Who),
		record.Int("care", "Healer's Chirurgy or Medicine", &rs.Care, 0, ars.MaxScore),
		record.Int("magic", "Modifier from magic", &rs.Magic, -1000, 1000),
	)
}

// Check refuses a wound that is not there, or is past healing.
func (rs *RecoverySetup) Check(view record.View) record.Problems {
	if who := ars.ActorOf(view, rs.Who); who.OnRecord() &&
		(rs.Wound > len(who.Wounds) || who.Wounds[rs.Wound-1].Severity == ars.Fatal) {
		return record.Problems{{
			Path: "wound", Label: "Wound", Message: fmt.Sprintf("%s has no wound %d that can heal", who.Name, rs.Wound),
		}}
	}
	return nil
}

// Plan reads the wound.
func (rs *RecoverySetup) Plan(view record.View) ritual.Plan {
	setup, who, wound := *rs, ars.ActorOf(view, rs.Who), ars.Wound{Severity: rs.Severity}
	if rs.Wound <= len(who.Wounds) {
		wound = who.Wounds[rs.Wound-1]
	}
	var objections ritual.Findings
	if due := wound.Since.Plus(recoveryTable[wound.Severity].days); wound.Since != 0 && due > who.Today {
		objections.Add("The next Recovery roll for this %s wound is on %s.", wound.Severity, due)
	}
	if source := who.Treatments.SourceOf(ars.StallsWounds, wound.Severity.Grade()); source != "" {
		objections.Add("%s keeps this wound from healing.", source)
	}
	title := fmt.Sprintf("The %s wound of %s", wound.Severity, who.Name)
	own := who.SphereBonuses(view, ars.RecoveryRolls)
	return ritual.Plan{Title: title, Objections: objections, Play: func(r *ritual.Run) ritual.Outcome {
		return setup.play(checks.NewScene(r, who), wound, own)
	}}
}

// play rolls for a wound. Own is what the patient's own magic adds.
func (rs *RecoverySetup) play(s *checks.Scene, wound ars.Wound, own []calc.Total) ritual.Outcome {
	r, who, needs := s.Run, s.Actor, recoveryTable[wound.Severity]
	// Recovery takes no penalty for wounds or fatigue, and lasts too long for Confidence.
	s.Confidence = 0
	terms := append(who.Virtues.Modifiers(ars.RecoveryRolls),
		ars.TypedOr(rs.Stamina, who.Characteristics.Term(ars.Stamina)),
		calc.Term("The healer", rs.Care),
		calc.Term("Magic", rs.Magic))
	terms = append(append(terms, own...), calc.Term("Earlier rolls", wound.Steady))
	t := checks.Check{
		Key: "recovery", Title: "Recovery", Botch: ars.BotchDice(), Bonus: calc.Sum("Recovery roll", terms...),
	}
	result := s.Roll(t, checks.Goal{
		Needs: r.Text("Die %s: %d keeps it stable, and %d improves it.",
			calc.Signed(r.Total(t.Bonus).Value), needs.stable, needs.improves),
		Results: ritual.Options(append(slices.Clip(recoveryEndings), checks.BotchEnding)),
		Read:    func(total int) int { return 2 - checks.BandOf(total, needs.stable-1, needs.improves-1) },
	})
	outcome := r.Verdict(recoveryEndings[min(result.Band, 2)].Outcome)
	s.Book(func(p *ars.Person, books *record.Books) {
		i := slices.Index(p.Wounds, wound)
		grade := wound.Severity.Grade() + gradeChanges[outcome]
		switch {
		case i < 0:
		case grade == 0:
			p.Wounds = slices.Delete(p.Wounds, i, i+1)
		case outcome == Stable && wound.Severity != ars.Incapacitating:
			p.Wounds[i].Since, p.Wounds[i].Steady = books.Today(), wound.Steady+stableBonus
		default:
			p.Wounds[i] = ars.Wound{
				Severity: ars.Severities[min(grade, len(ars.Severities))-1], Cause: wound.Cause, Since: books.Today(),
			}
		}
	})
	return outcome
}
