package casting

import (
	"slices"

	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

// The outcomes of cancelling.
const (
	Cancelled ritual.Outcome = "cancelled"
	Released  ritual.Outcome = "released"
)

// Cancelling ends a ritual, or releases a dormant one.
var Cancelling = &ritual.Procedure{
	Key: model.CancelKey, Name: "Cancel a ritual", Rulings: "Casting",
	About: "End an active ritual or a delayed spell, or release a dormant one.",
	Endings: []ritual.Ending{
		{Outcome: Released, Label: "Released", Tone: sheet.Good}, {Outcome: Cancelled, Label: "Cancelled"},
	},
	Blank: func() ritual.Setup { return &CancelSetup{} },
}

// CancelSetup is the ending of a ritual.
type CancelSetup struct{ RitualChoice }

var _ ritual.Setup = (*CancelSetup)(nil)

// Fields describes the cancellation.
func (c *CancelSetup) Fields() []record.Field {
	fields := c.fields()
	fields[0] = fields[0].Or("").Needed()
	return record.Section("The ritual", fields...)
}

// Plan reads the ritual.
func (c *CancelSetup) Plan(view record.View) ritual.Plan {
	who := model.ActorOf(view, c.Sahir)
	effect, _ := c.effect(who)
	verb := " cancels "
	if effect.Dormant {
		verb = " tends "
	}
	return ritual.Plan{Title: sheet.Capital(who.Name) + verb + effect.Name, Play: func(r *ritual.Run) ritual.Outcome {
		s, outcome := magic.NewScene(r, who), Cancelled
		if effect.Dormant {
			outcome = ritual.Outcome(r.Choose(ritual.Prompt{
				Key: "dormant", Title: effect.Name + " lies dormant", Options: []ritual.Option{
					{Key: string(Released), Label: "Release it"}, {Key: string(Cancelled), Label: "Cancel it"},
				},
			}))
		}
		if outcome = r.Verdict(outcome); outcome == Cancelled {
			endEffect(s, effect, "is cancelled")
			return outcome
		}
		r.Say(sheet.Step{Title: effect.Name, Text: "It takes effect."})
		s.BookSahir(func(sahir *model.Sahir, _ *record.Books) {
			if i := slices.Index(sahir.Effects, effect); i >= 0 {
				sahir.Effects[i].Dormant = false
			}
		})
		return outcome
	}}
}

// endEffect takes an effect off the sheet.
func endEffect(s *magic.Scene, effect model.Effect, how string) {
	s.Run.Say(sheet.Step{Title: effect.Name, Text: "It " + how + "."})
	s.BookSahir(func(sahir *model.Sahir, _ *record.Books) { sahir.EndEffect(effect) })
}
