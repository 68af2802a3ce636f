package wizardry

import (
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Loosed is the one outcome of a sigil's breaking.
const Loosed ritual.Outcome = "loosed"

// Break frees the demon in a sigil.
var Break = &ritual.Procedure{
	Key: breakKey, Name: "A sigil breaks",
	About:   "It fails with age, or somebody scuffs it. The demon inside is free.",
	Endings: []ritual.Ending{{Outcome: Loosed, Label: "The demon is loose", Tone: sheet.Bad}},
	Sentences: ritual.Sentences{
		"loosed": "{sigil} fails, and the demon is loose.",
	},
	Blank: func() ritual.Setup { return &BreakSetup{} },
}

// BreakSetup is the end of a sigil.
type BreakSetup struct {
	Sigil record.ID
	How   string
}

var _ ritual.Setup = (*BreakSetup)(nil)

// Fields describes the breach.
func (b *BreakSetup) Fields() []record.Field {
	return record.Section("The breach",
		record.LinkTo("sigil", "Sigil", &b.Sigil, sigilKey).Needed(),
		record.Line("how", "How", &b.How),
	)
}

// Plan reads who is inside.
func (b *BreakSetup) Plan(view record.View) ritual.Plan {
	sigil, how := record.FindOr[*Sigil](view, b.Sigil, SigilKind, "a sigil"), b.How
	demon := demonOf(view, sigil.Demon)
	var objections ritual.Findings
	if !sigil.Holding {
		objections.Add("%s holds nothing.", sigil.Name)
	}
	return ritual.Plan{
		Title: sheet.Capital(sigil.Name) + " breaks", Objections: objections, Play: func(r *ritual.Run) ritual.Outcome {
			r.Say(sheet.Step{
				Title:  sheet.Capital(demon.Name) + " is loose",
				Result: how,
				Text:   "It was held since " + sigil.Made.String() + ", and nothing restrains it now.",
				Tone:   sheet.Bad,
			})
			r.Amend(sigil, func(s *Sigil, _ *record.Books) { s.Holding = false })
			r.Amend(demon, func(d *Demon, books *record.Books) { d.Loose = books.Today() })
			return Loosed
		},
	}
}
