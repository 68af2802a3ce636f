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
	Sentences: ritual.Sentences{
		"unleashed": "The elements answer {maker}.",
	},
	Blank: func() ritual.Setup { return &ForcesSetup{Effect: effects[0]} },
}

// ForcesSetup is the effect that is wanted.
type ForcesSetup struct {
	CircleChoice
	Effect, Target string
}

var (
	_ record.Adapter = (*ForcesSetup)(nil)
	_ ritual.Setup   = (*ForcesSetup)(nil)
)

// Fields describes the effect.
func (f *ForcesSetup) Fields() []record.Field {
	return record.Section("The elements", slices.Concat(f.fields(), []record.Field{
		record.OneOf("effect", "Effect", &f.Effect, record.Named(effects...)),
		record.Line("target", "Where, or on what", &f.Target),
	})...)
}

// Adapt offers the maker's circles.
func (f *ForcesSetup) Adapt(view record.View) { f.adapt(view, forcesKey) }

// Plan reads the circle.
func (f *ForcesSetup) Plan(view record.View) ritual.Plan {
	use := f.read(view, forcesKey)
	step := sheet.Step{Title: "The effect", Result: sheet.Sentence(f.Effect), Text: sheet.Sentence(f.Target)}
	return ritual.Plan{
		Title:      sheet.Capital(use.maker.Name) + " works " + f.Effect,
		Objections: use.objections,
		Play: func(r *ritual.Run) ritual.Outcome {
			use.begin(r)
			r.Say(step)
			return Unleashed
		},
	}
}
