package casting

import (
	"cmp"
	"strings"

	ars "khatam/domain/arsmagica"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/model"
)

// Shattered is the one outcome of breaking a binding.
const Shattered ritual.Outcome = "broken"

// Breaking destroys a binding.
var Breaking = &ritual.Procedure{
	Key: model.BreakKey, Manual: ars.SeasonsPage, Name: "Break a binding", Rulings: "In the laboratory",
	About:   "Its effects cease, and its spirits go free.",
	Endings: []ritual.Ending{{Outcome: Shattered, Label: "Broken"}},
	Sentences: ritual.Sentences{
		"broken": "{binding} is broken.",
	},
	Blank: func() ritual.Setup { return &BreakSetup{} },
}

// BreakSetup is the breaking of a binding.
type BreakSetup struct{ Binding record.ID }

var _ ritual.Setup = (*BreakSetup)(nil)

// Fields describes the breakage.
func (b *BreakSetup) Fields() []record.Field {
	return record.Section("The binding", record.LinkTo("binding", "Binding", &b.Binding, model.BindingKey).Needed())
}

// Plan reads what the binding holds.
func (b *BreakSetup) Plan(view record.View) ritual.Plan {
	binding := model.BindingOf(view, b.Binding)
	var objections, freed ritual.Findings
	if binding.Broken {
		objections.Add("%s is broken already.", binding.Name)
	}
	for _, effect := range binding.Invested() {
		if effect.Spirit != "" {
			freed.Add("%s goes free.", record.NameOf(view, effect.Spirit))
		}
	}
	return ritual.Plan{
		Title:      sheet.Capital(binding.Name) + " is broken",
		Objections: objections,
		Play: func(r *ritual.Run) ritual.Outcome {
			r.Say(sheet.Step{
				Title: "Every effect ceases", Text: cmp.Or(strings.Join(freed, " "), "It held no spirit."),
			})
			r.Amend(binding, func(broken *model.Binding, books *record.Books) {
				broken.EndEffects(func(model.Enchantment) bool { return true })
				broken.Broken = true
				broken.Refill(books, broken.Invested())
			})
			return Shattered
		},
	}
}
