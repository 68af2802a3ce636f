package casting

import (
	"cmp"
	"fmt"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
	"khatam/domain/systems/solomonic/summoning"
)

// Triggered is the outcome of a binding that is not resisted.
const Triggered ritual.Outcome = "triggered"

var triggerEndings = []ritual.Ending{
	{Outcome: Triggered, Label: "It takes effect", Tone: sheet.Good},
	{Outcome: summoning.Resisted, Label: "Resisted", Tone: sheet.Caution},
}

// Triggering uses one effect of a binding.
var Triggering = &ritual.Procedure{
	Key: model.TriggerKey, Manual: ars.SeasonsPage, Name: "Trigger a binding",
	About:   "Use a binding. A lesser one is spent, and a greater one's ritual costs its spirit Might.",
	Endings: triggerEndings,
	Blank:   func() ritual.Setup { return &TriggerSetup{} },
}

// TriggerSetup is the triggering of a binding as the GM lays it out.
type TriggerSetup struct {
	Binding, Target, Place record.ID
	Effect, Resistance     record.Optional
}

var (
	_ record.Checker = (*TriggerSetup)(nil)
	_ ritual.Setup   = (*TriggerSetup)(nil)
)

// Fields describes the use.
func (u *TriggerSetup) Fields() []record.Field {
	return record.Section("The binding",
		record.LinkTo("binding", "Binding", &u.Binding, model.BindingKey).Needed(),
		record.OptionalInt("effect", "Which effect, from 1", &u.Effect, 1, 100).Or("the first"),
		record.LinkTo("target", "Target", &u.Target, model.SahirKey, ars.CharacterKey, model.SpiritKey).
			Or("nobody on record"),
		record.OptionalInt("resistance", "Target's Magic Resistance", &u.Resistance, 0, 1000).Or("from its record"),
		record.LinkTo("place", "Place", &u.Place, ars.PlaceKey).Or("where its holder usually is"),
	)
}

func (u *TriggerSetup) index(binding *model.Binding) int {
	return u.Effect.OrInt(1+max(0, binding.FirstAt(model.Bound, model.Active))) - 1
}

// Check refuses an effect that the binding does not have.
func (u *TriggerSetup) Check(view record.View) record.Problems {
	if binding := model.BindingOf(view, u.Binding); u.index(binding) >= len(binding.Effects) {
		return record.Problems{{
			Path:    "effect",
			Label:   "Effect",
			Message: fmt.Sprintf("%s has %s", binding.Name, calc.Count(len(binding.Effects), "effect")),
		}}
	}
	return nil
}

// triggerPlan is a Use with its records read.
type triggerPlan struct {
	binding             *model.Binding
	index               int
	naranj              *model.Naranj
	spirit              *model.Spirit
	ritual              bool
	target              string
	pierced, resistance calc.Total
}

// Plan reads the binding and its spirit.
func (u *TriggerSetup) Plan(view record.View) ritual.Plan {
	binding, effect := model.BindingOf(view, u.Binding), model.Enchantment{}
	d := &triggerPlan{binding: binding, index: u.index(binding), target: record.NameOf(view, u.Target)}
	if d.index < len(binding.Effects) {
		effect = binding.Effects[d.index]
	}
	d.naranj = model.NaranjOf(view, effect.Naranj)
	d.spirit = model.SpiritOf(view, effect.Spirit)
	d.ritual = effect.IsRitual(view)
	at := magic.Setting{Place: u.Place}.SiteFor(view, model.ActorOf(view, binding.Holder))
	d.resistance = at.ResistanceOf(view, u.Target, u.Resistance)
	d.pierced = calc.Sum("Penetration Total", append(at.SpiritPower(d.spirit, ars.Occasion{},
		model.KhadimOf(view, binding.Maker, effect.Spirit)), calc.Term("Level", -d.naranj.Level))...)
	var objections ritual.Findings
	switch {
	case binding.Broken:
		objections.Add("%s is broken.", binding.Name)
	case effect.Stage == model.Designed:
		objections.Add("%s has not been bound into %s yet.", d.naranj.Name, binding.Name)
	case effect.Stage == model.Spent || (effect.Stage == model.Active && binding.Sort == model.Lesser):
		objections.Add("%s has had its one use.", binding.Name)
	case binding.Sort == model.Greater && d.spirit.ID != "" && d.spirit.Might == 0:
		objections.Add("%s has no Might left, and can only keep up its last effect.", d.spirit.Name)
	}
	return ritual.Plan{Title: sheet.Capital(binding.Name) + " is triggered", Objections: objections, Play: d.play}
}

func (d *triggerPlan) play(r *ritual.Run) ritual.Outcome {
	outcome := Triggered
	r.Say(sheet.Step{Title: d.naranj.Name, Text: d.naranj.Effect})
	if d.resistance.Label != "" && !magic.Penetrate(r, d.pierced, d.resistance, cmp.Or(d.target, "the target")) {
		outcome = summoning.Resisted
	}
	outcome = r.Verdict(outcome)
	r.Amend(d.binding, func(b *model.Binding, _ *record.Books) {
		at := d.placeIn(b)
		if at < 0 {
			return
		}
		// A spirit keeps up one effect at a time.
		b.EndEffects(func(e model.Enchantment) bool { return e.Spirit == b.Effects[at].Spirit })
		if effect := &b.Effects[at]; d.ritual && outcome == Triggered {
			effect.Stage, effect.Target = model.Active, d.target
		} else if b.Sort == model.Lesser {
			effect.Stage = model.Spent
		}
	})
	if cost := ars.Magnitude(d.naranj.Level); d.ritual && d.binding.Sort == model.Greater && d.spirit.ID != "" {
		r.Value("might-points", float64(cost))
		r.Say(sheet.Step{
			Title: d.spirit.Name,
			Text:  r.Text("It spends %s, and regains none while it is bound.", calc.Count(cost, "Might Point")),
		})
		r.Amend(d.spirit, func(spirit *model.Spirit, books *record.Books) { spirit.Drain(cost, books.Today()) })
	}
	return outcome
}

// placeIn finds the effect in the binding, which may have been edited since the ritual began, or gives −1.
func (d *triggerPlan) placeIn(b *model.Binding) int {
	same := func(e model.Enchantment) bool { return e.Naranj == d.naranj.ID && e.Spirit == d.spirit.ID }
	if d.index < len(b.Effects) && same(b.Effects[d.index]) {
		return d.index
	}
	return slices.IndexFunc(b.Effects, same)
}
