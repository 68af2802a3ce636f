package solomonic

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Triggered is the outcome of a binding that is not resisted.
const Triggered ritual.Outcome = "triggered"

var triggerEndings = []ritual.Ending{
	{Outcome: Triggered, Label: "It takes effect", Tone: sheet.Good}, {Outcome: Resisted, Label: "Resisted", Tone: sheet.Caution},
}

// Triggering uses one effect of a binding.
var Triggering = &ritual.Procedure{
	Key: triggerKey, Manual: seasonsPage, Name: "Trigger a binding",
	About:   "Use a binding. A lesser one is spent, and a greater one's ritual costs its spirit Might.",
	Endings: triggerEndings,
	Blank:   func() ritual.Setup { return &Use{} },
}

// Use is the triggering of a binding as the GM lays it out.
type Use struct {
	Binding, Target, Place record.ID
	Effect, Resistance     record.Optional
}

// Fields describes the use.
func (u *Use) Fields() []record.Field {
	return record.Section("The binding",
		record.LinkTo("binding", "Binding", &u.Binding, bindingKey).Needed(),
		record.OptionalInt("effect", "Which effect, from 1", &u.Effect, 1, 100).Or("the first"),
		record.LinkTo("target", "Target", &u.Target, sahirKey, characterKey, spiritKey).Or("nobody on record"),
		record.OptionalInt("resistance", "Target's Magic Resistance", &u.Resistance, 0, 1000).Or("from its record"),
		record.LinkTo("place", "Place", &u.Place, placeKey).Or("where its holder usually is"),
	)
}

func (u *Use) index(binding *Binding) int {
	return u.Effect.OrInt(1+max(0, binding.first(bound, active))) - 1
}

// Check refuses an effect that the binding does not have.
func (u *Use) Check(view record.View) record.Problems {
	if binding := bindingOf(view, u.Binding); u.index(binding) >= len(binding.Effects) {
		return record.Problems{{Path: "effect", Label: "Effect", Message: fmt.Sprintf("%s has %s", binding.Name, calc.Count(len(binding.Effects), "effect"))}}
	}
	return nil
}

// discharge is a Use with its records read.
type discharge struct {
	binding             *Binding
	index               int
	naranj              *Naranj
	spirit              *Spirit
	ritual              bool
	target              string
	pierced, resistance calc.Total
}

// Plan reads the binding and its spirit.
func (u *Use) Plan(view record.View) ritual.Plan {
	binding, effect := bindingOf(view, u.Binding), Enchantment{}
	d := &discharge{binding: binding, index: u.index(binding), target: record.NameOf(view, u.Target)}
	if d.index < len(binding.Effects) {
		effect = binding.Effects[d.index]
	}
	d.naranj, d.spirit, d.ritual = naranjOf(view, effect.Naranj), spiritOf(view, effect.Spirit), effect.ritual(view)
	at := Setting{Place: u.Place}.siteFor(view, actorOf(view, binding.Holder))
	d.resistance = at.resistanceOf(view, u.Target, u.Resistance)
	d.pierced = calc.Sum("Penetration Total", append(at.power(d.spirit, occasion{}, khadimOf(view, binding.Maker, effect.Spirit)), calc.Term("Level", -d.naranj.Level))...)
	var objections ritual.Findings
	switch {
	case binding.Broken:
		objections.Add("%s is broken.", binding.Name)
	case effect.Stage == designed:
		objections.Add("%s has not been bound into %s yet.", d.naranj.Name, binding.Name)
	case effect.Stage == spent || (effect.Stage == active && binding.Sort == Lesser):
		objections.Add("%s has had its one use.", binding.Name)
	case binding.Sort == Greater && d.spirit.ID != "" && d.spirit.Might == 0:
		objections.Add("%s has no Might left, and can only keep up its last effect.", d.spirit.Name)
	}
	return ritual.Plan{Title: sheet.Capital(binding.Name) + " is triggered", Objections: objections, Play: d.play}
}

func (d *discharge) play(r *ritual.Run) ritual.Outcome {
	outcome := Triggered
	r.Say(sheet.Step{Title: d.naranj.Name, Text: d.naranj.Effect})
	if d.resistance.Label != "" && !pierce(r, d.pierced, d.resistance, cmp.Or(d.target, "the target")) {
		outcome = Resisted
	}
	outcome = r.Verdict(outcome)
	r.Amend(d.binding, func(b *Binding, _ *record.Books) {
		at := d.placeIn(b)
		if at < 0 {
			return
		}
		// A spirit keeps up one effect at a time.
		b.quiet(func(e Enchantment) bool { return e.Spirit == b.Effects[at].Spirit })
		if effect := &b.Effects[at]; d.ritual && outcome == Triggered {
			effect.Stage, effect.Target = active, d.target
		} else if b.Sort == Lesser {
			effect.Stage = spent
		}
	})
	if cost := magnitude(d.naranj.Level); d.ritual && d.binding.Sort == Greater && d.spirit.ID != "" {
		r.Value("might-points", float64(cost))
		r.Say(sheet.Step{Title: d.spirit.Name, Text: r.Text("It spends %s, and regains none while it is bound.", calc.Count(cost, "Might Point"))})
		r.Amend(d.spirit, func(spirit *Spirit, books *record.Books) { spirit.drain(cost, books.Today()) })
	}
	return outcome
}

// placeIn finds the effect in the binding, which may have been edited since the ritual began, or gives −1.
func (d *discharge) placeIn(b *Binding) int {
	same := func(e Enchantment) bool { return e.Naranj == d.naranj.ID && e.Spirit == d.spirit.ID }
	if d.index < len(b.Effects) && same(b.Effects[d.index]) {
		return d.index
	}
	return slices.IndexFunc(b.Effects, same)
}
