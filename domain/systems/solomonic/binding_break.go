package solomonic

import (
	"cmp"
	"strings"

	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Shattered is the one outcome of breaking a binding.
const Shattered ritual.Outcome = "broken"

// Breaking destroys a binding.
var Breaking = &ritual.Procedure{
	Key: breakKey, Manual: seasonsPage, Name: "Break a binding",
	About:   "Its effects cease, and its spirits go free.",
	Endings: []ritual.Ending{{Outcome: Shattered, Label: "Broken"}},
	Blank:   func() ritual.Setup { return &Breakage{} },
}

// Breakage is the breaking of a binding.
type Breakage struct{ Binding record.ID }

// Fields describes the breakage.
func (b *Breakage) Fields() []record.Field {
	return record.Section("The binding", record.LinkTo("binding", "Binding", &b.Binding, bindingKey).Needed())
}

// Plan reads what the binding holds.
func (b *Breakage) Plan(view record.View) ritual.Plan {
	binding := bindingOf(view, b.Binding)
	var objections, freed ritual.Findings
	if binding.Broken {
		objections.Add("%s is broken already.", binding.Name)
	}
	for _, effect := range binding.invested() {
		if effect.Spirit != "" {
			freed.Add("%s goes free.", record.NameOf(view, effect.Spirit))
		}
	}
	return ritual.Plan{Title: sheet.Capital(binding.Name) + " is broken", Objections: objections, Play: func(r *ritual.Run) ritual.Outcome {
		r.Say(sheet.Step{Title: "Every effect ceases", Text: cmp.Or(strings.Join(freed, " "), "It held no spirit.")})
		r.Amend(binding, func(broken *Binding, books *record.Books) {
			broken.quiet(func(Enchantment) bool { return true })
			broken.Broken = true
			broken.refill(books, broken.invested())
		})
		return Shattered
	}}
}

// refill gives their Might Points back to the spirits of some effects that the binding held, if they have come free.
func (b *Binding) refill(books *record.Books, held []Enchantment) {
	for _, effect := range held {
		if b.Sort == Greater && spiritOf(books, effect.Spirit).Spent > 0 && prisonOf(books, effect.Spirit) == nil {
			edit[*Spirit](books, effect.Spirit).Spent = 0
		}
	}
}
