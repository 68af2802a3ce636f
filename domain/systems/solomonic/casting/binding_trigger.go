package casting

import (
	"cmp"
	"fmt"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/checks"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

// Triggered is the outcome of a binding that is not resisted.
const Triggered ritual.Outcome = "triggered"

var triggerEndings = []ritual.Ending{
	{Outcome: Triggered, Label: "It takes effect", Tone: sheet.Good},
	checks.ResistedEnding,
}

// Triggering uses one effect of a binding.
var Triggering = &ritual.Procedure{
	Key: model.TriggerKey, Manual: ars.SeasonsPage, Name: "Trigger a binding", Rulings: "In the laboratory",
	About:   "Use a binding. A lesser one is spent, and a greater one's ritual costs its spirit Might.",
	Endings: triggerEndings,
	Sentences: ritual.Sentences{
		"triggered": "{binding} is triggered, and its magic takes effect.",
		"resisted":  "{binding} is triggered, and {target} resists it.",
	},
	Blank: func() ritual.Setup { return &TriggerSetup{} },
}

// TriggerSetup is the triggering of a binding as the GM lays it out.
type TriggerSetup struct {
	Binding, By, Target, Place record.ID
	Effect, Resistance         record.Optional
}

var (
	_ record.Checker = (*TriggerSetup)(nil)
	_ ritual.Setup   = (*TriggerSetup)(nil)
)

// Fields describes the use.
func (t *TriggerSetup) Fields() []record.Field {
	return record.Section("The binding",
		record.LinkTo("binding", "Binding", &t.Binding, model.BindingKey).Needed(),
		record.LinkTo("by", "Triggered by", &t.By, ars.PersonKinds...).Or("its holder"),
		record.OptionalInt("effect", "Which effect, from 1", &t.Effect, 1, 100).Or("the first"),
		record.LinkTo("target", "Target", &t.Target, ars.BeingKinds()...).
			Or("nobody on record"),
		record.OptionalInt("resistance", "Target's Magic Resistance", &t.Resistance, 0, 1000).Or("from its record"),
		record.LinkTo("place", "Place", &t.Place, ars.PlaceKey).Or("where its holder usually is"),
	)
}

func (t *TriggerSetup) index(binding *model.Binding) int {
	return t.Effect.OrInt(1+max(0, binding.FirstAt(model.Bound, model.Active))) - 1
}

// Check refuses an effect that the binding does not have.
func (t *TriggerSetup) Check(view record.View) record.Problems {
	if binding := model.BindingOf(view, t.Binding); t.index(binding) >= len(binding.Effects) {
		return record.Problems{{
			Path:    "effect",
			Label:   "Effect",
			Message: fmt.Sprintf("%s has %s", binding.Name, calc.Count(len(binding.Effects), "effect")),
		}}
	}
	return nil
}

// triggerPlan is a TriggerSetup with its records read.
type triggerPlan struct {
	binding     *model.Binding
	index       int
	naranj      *model.Naranj
	spirit      *model.Spirit
	ritual      bool
	target      string
	penetration calc.Total
	victim      ars.Target
}

// Plan reads the binding and its spirit.
func (t *TriggerSetup) Plan(view record.View) ritual.Plan {
	binding, effect := model.BindingOf(view, t.Binding), model.Enchantment{}
	p := &triggerPlan{binding: binding, index: t.index(binding), target: record.NameOf(view, t.Target)}
	if p.index < len(binding.Effects) {
		effect = binding.Effects[p.index]
	}
	p.naranj = model.NaranjOf(view, effect.Naranj)
	p.spirit = model.SpiritOf(view, effect.Spirit)
	p.ritual = effect.IsRitual(view)
	at := magic.Setting{Place: t.Place}.SiteFor(view, model.ActorOf(view, binding.Holder))
	p.victim = at.TargetOf(view, t.Target, p.naranj, p.spirit.Realm, t.Resistance)
	// A bond serves only its own sahir, whoever made the binding.
	bond := model.KhadimOf(view, cmp.Or(t.By, binding.Holder, binding.Maker), effect.Spirit)
	p.penetration = calc.Sum("Penetration Total", append(
		at.SpiritPower(p.spirit, ars.Occasion{}, bond),
		calc.Term("Level", -p.naranj.Level),
	)...)
	var objections ritual.Findings
	switch {
	case binding.Broken:
		objections.Add("%s is broken.", binding.Name)
	case effect.Stage == model.Designed:
		objections.Add("%s has not been bound into %s yet.", p.naranj.Name, binding.Name)
	case effect.Stage == model.Spent || (effect.Stage == model.Active && binding.Sort == model.Lesser):
		objections.Add("%s has had its one use.", binding.Name)
	case binding.Sort == model.Greater && p.spirit.ID != "" && p.spirit.Might == 0:
		objections.Add("%s has no Might left, and can only keep up its last effect.", p.spirit.Name)
	}
	return ritual.Plan{Title: sheet.Capital(binding.Name) + " is triggered", Objections: objections, Play: p.play}
}

func (p *triggerPlan) play(r *ritual.Run) ritual.Outcome {
	outcome := Triggered
	r.Say(sheet.Step{Title: p.naranj.Name, Text: p.naranj.Effect})
	if !checks.Penetrates(r, p.penetration, p.victim) {
		outcome = checks.Resisted
	}
	outcome = r.Verdict(outcome)
	r.Amend(p.binding, func(b *model.Binding, _ *record.Books) {
		at := p.placeIn(b)
		if at < 0 {
			return
		}
		// A spirit keeps up one effect at a time.
		b.EndEffects(func(e model.Enchantment) bool { return e.Spirit == b.Effects[at].Spirit })
		if effect := &b.Effects[at]; p.ritual && outcome == Triggered {
			effect.Stage, effect.Target = model.Active, p.target
		} else if b.Sort == model.Lesser {
			effect.Stage = model.Spent
		}
	})
	if cost := ars.Magnitude(p.naranj.Level); p.ritual && p.binding.Sort == model.Greater && p.spirit.ID != "" {
		r.Value("might-points", float64(cost))
		r.Say(sheet.Step{
			Title: p.spirit.Name,
			Text:  r.Text("It spends %s, and regains none while it is bound.", calc.Count(cost, "Might Point")),
		})
		r.Amend(p.spirit, func(spirit *model.Spirit, books *record.Books) { spirit.Drain(cost, books.Today()) })
	}
	if r.Settle(outcome) && outcome == Triggered && p.victim.OnRecord() {
		checks.Inflict(r, p.naranj.Impact, p.naranj.Name, p.victim)
	}
	return outcome
}

// placeIn finds the effect in the binding, which may have been edited since the ritual began, or gives −1.
func (p *triggerPlan) placeIn(b *model.Binding) int {
	same := func(e model.Enchantment) bool { return e.Naranj == p.naranj.ID && e.Spirit == p.spirit.ID }
	if p.index < len(b.Effects) && same(b.Effects[p.index]) {
		return p.index
	}
	return slices.IndexFunc(b.Effects, same)
}
