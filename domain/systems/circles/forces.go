package circles

import (
	"slices"

	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

var effects = []string{
	"change wind direction", "northwind", "call lightning", "ball lightning",
	"fire ball", "cloud of ash", "extinguish fire", "darkness",
	"darken the sky", "calm storm", "calm waters", "whirl pool",
	"circle of rain", "rain dance", "create fog", "summon fog", "summon rain",
	"summon storm", "sand storm", "snow storm", "tornado",
	"rainbow", "atmosphere manipulation", "drought", "earthquake",
}

// Unleashed is the one outcome of calling on the elements.
const Unleashed ritual.Outcome = "unleashed"

// Forces works one effect of Summon Elemental Forces.
var Forces = &ritual.Procedure{
	Key: forcesKey, Name: "Call the elements",
	About:   "Work one of the 25 effects of Summon Elemental Forces.",
	Endings: []ritual.Ending{{Outcome: Unleashed, Label: "The elements answer", Tone: sheet.Good}},
	Blank:   func() ritual.Setup { return &Weather{Effect: effects[0]} },
}

// Weather is the effect that is wanted.
type Weather struct {
	Stance
	Effect, Target string
}

var (
	_ record.Adapter = (*Weather)(nil)
	_ ritual.Setup   = (*Weather)(nil)
)

// Fields describes the effect.
func (w *Weather) Fields() []record.Field {
	return record.Section("The elements", slices.Concat(w.fields(), []record.Field{
		record.OneOf("effect", "Effect", &w.Effect, record.Named(effects...)),
		record.Line("target", "Where, or on what", &w.Target),
	})...)
}

// Adapt offers the maker's circles.
func (w *Weather) Adapt(view record.View) { w.adapt(view, forcesKey) }

// Plan reads the circle.
func (w *Weather) Plan(view record.View) ritual.Plan {
	use := w.take(view, forcesKey)
	step := sheet.Step{Title: "The effect", Result: sheet.Sentence(w.Effect), Text: sheet.Sentence(w.Target)}
	return ritual.Plan{Title: sheet.Capital(use.maker.Name) + " works " +
		w.Effect, Objections: use.objections, Play: func(r *ritual.Run) ritual.Outcome {
		use.begin(r)
		r.Say(step)
		return Unleashed
	}}
}
