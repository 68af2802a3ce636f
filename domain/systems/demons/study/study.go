// Package study is the learning of Ritual Levels: alone, from a grimoire, a teacher or a demon.
package study

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/domain/systems/demons/model"
)

// The outcomes of study.
const (
	Learnt     ritual.Outcome = "learnt"
	Unfinished ritual.Outcome = "unfinished"
)

// Procedure teaches a binder more Ritual Levels.
var Procedure = &ritual.Procedure{
	Key: "demons.study", Name: "Study of ritual", Rulings: "Study",
	About: "Learn Ritual Levels from a grimoire, a master or a demon.",
	Endings: []ritual.Ending{
		{Outcome: Learnt, Label: "Learnt", Tone: sheet.Good},
		{Outcome: Unfinished, Label: "Partly learnt", Tone: sheet.Caution},
	},
	Starts: []ritual.Start{
		{Kind: model.BinderKey, Path: "binder", Label: "Study"},
		{Kind: model.GrimoireKey, Path: "teacher", Label: "Study from it"},
	},
	Sentences: ritual.Sentences{
		"learnt":     "{binder} has learnt the ritual.",
		"unfinished": "{binder} has learnt part of the ritual.",
	},
	Blank: func() ritual.Setup { return &Setup{Own: "N/N", Levels: 1} },
}

// Setup is a course of study as the GM lays it out.
type Setup struct {
	Binder        record.ID
	Own, Ritual   model.Alignment
	Levels        int
	Teacher       record.ID
	Circumstances int
	Falsely       bool
	Hours         record.Optional
	Advance       bool
}

var _ ritual.Setup = (*Setup)(nil)

// Fields describes the study.
func (s *Setup) Fields() []record.Field {
	return slices.Concat(
		record.Section("Student",
			record.LinkTo("binder", "Binder", &s.Binder, model.BinderKey).Or("none: just the hours"),
			model.AlignmentField("Binder's alignment", &s.Own).When(s.Binder == ""),
			record.OneOf("ritual", "Ritual to learn", &s.Ritual,
				record.OrUnset("The binder's own", model.AlignmentOptions)),
			record.Int("levels", "Levels to learn", &s.Levels, 1, model.MaxRitualLevel),
		),
		record.Section("Teacher",
			record.LinkTo("teacher", "Grimoire, master or demon", &s.Teacher, model.GrimoireKey,
				model.BinderKey, model.LordKey, model.LesserKey).Or("not recorded"),
			model.TimeField("circumstances", "Circumstances (%)", &s.Circumstances).
				Hinted("Changes the time. A demon is an excellent tutor: try −50."),
			record.Flag("falsely", "It is taught falsely (secret)", &s.Falsely).When(s.Binder != ""),
		),
		record.Section("Time",
			record.OptionalDecimal("hours", "Hours spent", &s.Hours, 0, model.MaxHours).Or("all that is needed"),
			record.Flag("advance", "Move the campaign's date on", &s.Advance).Hinted("A day for each 8 hours."),
		),
	)
}

// course is a Lesson with its records read.
type course struct {
	Setup
	student, teacher string
	known            int
	// begun is the part of the next level that is learnt already.
	begun    float64
	perLevel calc.Total
	binder   *model.Binder // nil for plain numbers
}

// Plan works out the learning time.
func (s *Setup) Plan(view record.View) ritual.Plan {
	c := &course{Setup: *s, student: "A binder", teacher: record.NameOf(view, s.Teacher)}
	var factors []calc.Total
	if binder, found := record.Find[*model.Binder](view, s.Binder); found {
		c.binder, c.student, c.Own = binder, binder.Name, binder.Alignment
		factors = append(factors, model.TimeFactor("The binder's own pace", binder.LearningTime))
	}
	c.Ritual = cmp.Or(c.Ritual, c.Own)
	if c.binder != nil {
		c.known = c.binder.Knows(c.Ritual)
		if i := c.binder.StudyOf(c.Ritual); i >= 0 {
			c.begun = c.binder.Studies[i].Percent / 100
		}
	}
	var objections, warnings ritual.Findings
	factors = append(factors, c.reviewTeacher(view, &objections, &warnings),
		model.TimeFactor("Circumstances", s.Circumstances))
	c.reviewStudent(&objections, &warnings)

	distance := c.Own.Distance(c.Ritual)
	usual := calc.Sum("Usual Learning Time", calc.Term("A week of study", model.WorkingWeek*model.WorkingHours),
		calc.Term("Alignment difference", 8*distance).
			Noted(fmt.Sprintf("8 × %d, from %s to %s", distance, c.Own, c.Ritual)))
	factors = slices.DeleteFunc(factors, func(f calc.Total) bool { return f.Value == 1 })
	c.perLevel = calc.Product("Hours for each level", append([]calc.Total{usual}, factors...)...)
	return ritual.Plan{
		Title: fmt.Sprintf("%s studies the %s ritual", c.student, c.Ritual),
		Play:  c.play, Objections: objections, Warnings: warnings,
	}
}

// reviewTeacher also gives the teacher's modifier to the time.
func (c *course) reviewTeacher(view record.View, objections, warnings *ritual.Findings) calc.Total {
	goal, percent := c.known+c.Levels, 0
	switch teacher, _ := view.Get(c.Teacher); teacher := teacher.(type) {
	case *model.Grimoire:
		percent = teacher.LearningTime
		if teacher.RecordedLevels(c.Ritual) < goal {
			objections.Add("%s records the %s ritual to level %d, not %d.",
				teacher.Name, c.Ritual, teacher.RecordedLevels(c.Ritual), goal)
		}
	case *model.Binder:
		percent = teacher.TeachingTime
		if teacher.Knows(c.Ritual) < goal {
			objections.Add("%s has learnt the %s ritual to level %d, and cannot teach level %d.",
				teacher.Name, c.Ritual, teacher.Knows(c.Ritual), goal)
		}
		c.Falsely = c.Falsely || slices.Contains(teacher.Mislearnt, string(c.Ritual))
	case *model.Demon:
		warnings.Add("%s will teach willingly, and cannot be trusted to teach correctly.", teacher.Name)
	}
	return model.TimeFactor(c.teacher, percent)
}

func (c *course) reviewStudent(objections, warnings *ritual.Findings) {
	if c.known+c.Levels > model.MaxRitualLevel {
		objections.Add("A ritual has %d levels, and %s has learnt %d of %s already.",
			model.MaxRitualLevel, c.student, c.known, c.Ritual)
	}
	if c.binder == nil {
		return
	}
	if c.binder.Fate != "" {
		objections.Add("%s is past studying: %s.", c.student, record.LabelOf(model.FateOptions, c.binder.Fate))
	}
	if after := c.binder.Overlearning(c.Levels); after.Value < 0 {
		warnings.Add("This overlearns: %s will have %s on every Throw.", c.student, calc.Format(after.Value))
	}
}

func (c *course) play(r *ritual.Run) ritual.Outcome {
	perLevel := r.Total(c.perLevel)
	each := max(1, perLevel.Value)
	needed := r.Total(calc.Product("Hours needed", perLevel,
		calc.Term("Levels left to learn", float64(c.Levels)-c.begun)))
	hours := max(0, min(c.Hours.Or(needed.Value), needed.Value))
	days := int(math.Ceil(model.TrimNoise(hours / model.WorkingHours)))
	step := sheet.Step{
		Title: "Study", Result: calc.Count(hours, "hour"), Totals: []calc.Total{needed},
		Text: fmt.Sprintf("%s of %d hours.", calc.Count(days, "working Caeriad"), model.WorkingHours),
	}
	if c.teacher != "" {
		step.Title += " from " + c.teacher
	}
	r.Say(step)

	outcome := Learnt
	if hours < needed.Value {
		outcome = Unfinished
	}
	gained := float64(c.Levels)
	outcome = r.Verdict(outcome)
	if outcome == Unfinished {
		gained = min(model.TrimNoise(c.begun+hours/each), gained-0.01)
	}
	levels, part := math.Modf(gained)
	r.Value("hours", model.TrimNoise(needed.Value))
	r.Value("days", float64(days))
	r.Value("levels", levels)
	step = sheet.Step{
		Title:  string(c.Ritual) + " ritual",
		Result: calc.Count(levels, "level") + " learnt",
		Tone:   Procedure.Ending(outcome).Tone,
	}
	if part > 0 {
		step.Text = calc.Percent(part) + " of the next is learnt too, and is kept."
	}
	r.Say(step)
	if c.Falsely {
		r.Say(sheet.Step{Title: "The teaching", Text: "It was false.", Secret: true})
	}
	r.Book(func(books *record.Books) { c.book(books, int(levels), part, days) })
	return outcome
}

func (c *course) book(books *record.Books, levels int, part float64, days int) {
	if binder, found := books.Edit[*model.Binder](c.Binder); found {
		if levels > 0 {
			binder.Rituals[c.Ritual.Index()] = record.Given(min(model.MaxRitualLevel, binder.Knows(c.Ritual)+levels))
		}
		binder.Studies = slices.DeleteFunc(binder.Studies, func(p model.Progress) bool {
			return p.Alignment == c.Ritual
		})
		if part > 0 {
			progress := model.Progress{Alignment: c.Ritual, Percent: model.TrimNoise(100 * part)}
			binder.Studies = append(binder.Studies, progress)
		}
		if c.Falsely && !slices.Contains(binder.Mislearnt, string(c.Ritual)) {
			binder.Mislearnt = slices.Sorted(slices.Values(append(binder.Mislearnt, string(c.Ritual))))
		}
	}
	if c.Advance {
		rules.PassDays(books, days)
	}
}
