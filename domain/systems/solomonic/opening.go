package solomonic

import (
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Opening brings in what a sahir had under way before the campaign file began.
var Opening = &ritual.Procedure{
	Key: openingKey, Manual: seasonsPage, Name: "Enter opening values",
	About:   "For a saga that began before Khatam: half-finished naranjs, running bargains and rituals, duties and owed Corruption.",
	Endings: bookedEnding, Roomy: true,
	Blank: func() ritual.Setup { return &Standing{} },
}

// Standing is what a sahir brings from earlier play.
type Standing struct {
	Sahir    record.ID
	Owed     int
	Projects []HeadStart
	Spirits  []Attendant
	Effects  []Effect
	Duties   []Duty
}

// HeadStart is a half-finished naranj.
type HeadStart struct {
	Naranj record.ID
	Points int
}

// Fields describes a head start.
func (h *HeadStart) Fields() []record.Field {
	return []record.Field{record.LinkTo("naranj", "Naranj", &h.Naranj, naranjKey).Needed(), record.Int("points", "Points so far", &h.Points, 0, maxLevel)}
}

// Fields describes the opening values.
func (s *Standing) Fields() []record.Field {
	return record.Section("Under way already",
		record.LinkTo("sahir", "Sahir", &s.Sahir, sahirKey).Needed(),
		record.Int("corruption-owed", "Corruption Points owed", &s.Owed, 0, 100),
		record.Rows("projects", "Half-finished naranjs", "project", &s.Projects).AtMost(50).Hinted("A binding takes its points so far on its own form."),
		record.Rows("spirits", "Spirits in service", "spirit", &s.Spirits).AtMost(50),
		record.Rows("effects", "Running rituals", "ritual", &s.Effects).AtMost(50),
		record.Rows("duties", "Duties owed", "duty", &s.Duties).AtMost(50),
	)
}

// Check refuses a ritual whose spirit is neither listed nor present.
func (s *Standing) Check(view record.View) record.Problems {
	sahir := Sahir{Spirits: slices.Concat(sheetOf(view, s.Sahir).Spirits, s.Spirits), Effects: s.Effects}
	return sahir.Check(view)
}

// Plan words each value for the chronicle.
func (s *Standing) Plan(view record.View) ritual.Plan {
	given := Standing{s.Sahir, s.Owed, slices.Clone(s.Projects), slices.Clone(s.Spirits), slices.Clone(s.Effects), slices.Clone(s.Duties)}
	var steps []sheet.Step
	for _, project := range given.Projects {
		steps = append(steps, sheet.Step{Title: record.NameOf(view, project.Naranj), Text: calc.Count(project.Points, "point") + " so far."})
	}
	for _, attendant := range given.Spirits {
		steps = append(steps, sheet.Step{Title: "In service", Text: attendant.Tell(view) + "."})
	}
	for _, effect := range given.Effects {
		steps = append(steps, sheet.Step{Title: effect.Name, Text: "It is running."})
	}
	for _, duty := range given.Duties {
		steps = append(steps, sheet.Step{Title: "A duty", Text: duty.What})
	}
	if given.Owed > 0 {
		steps = append(steps, sheet.Step{Title: "Corruption", Text: calc.Count(given.Owed, "point") + " owed."})
	}
	sahir := sheetOf(view, s.Sahir)
	return ritual.Plan{Title: "Opening values of " + sahir.Name, Play: func(r *ritual.Run) ritual.Outcome {
		for _, step := range steps {
			r.Say(step)
		}
		r.Amend(sahir, given.book)
		return Booked
	}}
}

func (s Standing) book(sahir *Sahir, books *record.Books) {
	for _, project := range s.Projects {
		sahir.Projects = append(sahir.Projects, Progress{project.Naranj, record.Posting{Date: books.Today(), Amount: float64(project.Points), Source: opening}, ""})
	}
	for _, attendant := range s.Spirits {
		sahir.Spirits = append(slices.DeleteFunc(sahir.Spirits, func(a Attendant) bool { return a.Spirit == attendant.Spirit }), attendant)
	}
	sahir.Owed, sahir.Effects, sahir.Duties = sahir.Owed+s.Owed, append(sahir.Effects, s.Effects...), append(sahir.Duties, s.Duties...)
}
