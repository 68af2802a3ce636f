package procedures

import (
	"fmt"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/arsmagica/checks"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

// Recovering is a wound's Recovery roll.
var Recovering = &ritual.Procedure{
	Key: ars.RecoverKey, Name: "Recover from a wound", Rulings: "Rest, wounds and age", Manual: ars.CharactersPage,
	About:   "Make a Recovery roll for one wound.",
	Endings: checks.RecoveryEndings,
	Sentences: ritual.Sentences{
		"improves": "The wound of {who} is mending.",
		"stable":   "The wound of {who} is no better and no worse.",
		"worsens":  "The wound of {who} takes a turn for the worse.",
	},
	Blank: func() ritual.Setup { return &RecoverySetup{Wound: 1, Severity: ars.Light} },
}

// RecoverySetup is a Recovery roll as the GM lays it out.
type RecoverySetup struct {
	Who      record.ID
	Wound    int
	Severity ars.Severity
	Stamina  record.Optional
	Care     record.Optional
	Magic    int
}

var (
	_ record.Checker = (*RecoverySetup)(nil)
	_ ritual.Setup   = (*RecoverySetup)(nil)
)

// Fields describes the roll.
func (rs *RecoverySetup) Fields() []record.Field {
	return record.Section("The wound",
		record.LinkTo("who", "Who", &rs.Who, ars.BeingKinds()...).Or("none: type the numbers"),
		record.Int("wound", "Which wound, from 1", &rs.Wound, 1, 100).When(rs.Who != ""),
		record.OneOf("severity", "Wound", &rs.Severity, record.Named(ars.Severities[:4]...)).When(rs.Who == ""),
		ars.ScoreField("stamina", "Stamina", &rs.Stamina, rs.Who),
		record.OptionalInt("care", "Healer's Chirurgy or Medicine", &rs.Care, 0, ars.MaxScore).
			Or("as the wound has it"),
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
	if due := wound.NextRoll(); wound.Since != 0 && due > who.Today {
		objections.Add("The next Recovery roll for this %s wound is on %s.", wound.Severity, due)
	}
	if source := who.Treatments.SourceOf(ars.StallsWounds, wound.Severity.Grade()); source != "" {
		objections.Add("%s keeps this wound from healing.", source)
	}
	title := fmt.Sprintf("The %s wound of %s", wound.Severity, who.Name)
	own := who.SphereBonuses(view, catalogue.Recovery)
	return ritual.Plan{Title: title, Objections: objections, Play: func(r *ritual.Run) ritual.Outcome {
		return setup.play(checks.NewScene(r, who), wound, own)
	}}
}

// play rolls for a wound. Own is what the patient's own magic adds.
func (rs *RecoverySetup) play(s *checks.Scene, wound ars.Wound, own []calc.Total) ritual.Outcome {
	tended := wound
	tended.Care = rs.Care.OrInt(wound.Care)
	stamina := ars.TypedOr(rs.Stamina, s.Actor.Characteristics.Term(ars.Stamina))
	outcome := s.Run.Verdict(s.RollRecovery(tended, append([]calc.Total{stamina, calc.Term("Magic", rs.Magic)}, own...)))
	s.BookBeing(func(p *ars.Being, books *record.Books) {
		if i := slices.Index(p.Wounds, wound); i >= 0 {
			p.Wounds[i] = tended
			p.Recover(i, checks.GradeChanges[outcome], books.Today())
		}
	})
	return outcome
}
