package circles

import (
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Dead is the one outcome of a master's death.
const Dead ritual.Outcome = "dead"

// Death frees all who serve a maker.
var Death = &ritual.Procedure{
	Key: deathKey, Name: "A master dies",
	About:   "Every servant of a Circle Maker who dies is free at once.",
	Endings: []ritual.Ending{{Outcome: Dead, Label: "The servants are free", Tone: sheet.Bad}},
	Sentences: ritual.Sentences{
		"dead": "{maker} is dead, and the servants are free.",
	},
	Blank: func() ritual.Setup { return &DeathSetup{} },
}

// DeathSetup is a maker's end.
type DeathSetup struct {
	Maker record.ID
	How   string
}

var _ ritual.Setup = (*DeathSetup)(nil)

// Fields describes the death.
func (d *DeathSetup) Fields() []record.Field {
	return record.Section("The death", makerField(&d.Maker).Needed(), record.Line("how", "How", &d.How))
}

// Plan reads who serves.
func (d *DeathSetup) Plan(view record.View) ritual.Plan {
	maker, how := makerOf(view, d.Maker), d.How
	servants := maker.servants(view)
	var objections ritual.Findings
	maker.reviewAlive(&objections)
	return ritual.Plan{
		Title: "The death of " + maker.Name, Objections: objections, Play: func(r *ritual.Run) ritual.Outcome {
			r.Say(sheet.Step{Title: sheet.Capital(maker.Name) + " dies", Text: sheet.Sentence(how)})
			r.Amend(maker, func(m *Maker, books *record.Books) { m.Died = books.Today() })
			for _, servant := range servants {
				servant.goFree(r, maker)
			}
			r.Value("freed", float64(len(servants)))
			return Dead
		},
	}
}
