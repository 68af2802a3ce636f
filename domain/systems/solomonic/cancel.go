package solomonic

import (
	"slices"

	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// The outcomes of cancelling.
const (
	Cancelled ritual.Outcome = "cancelled"
	Released  ritual.Outcome = "released"
)

// Cancelling ends a ritual, or releases a dormant one.
var Cancelling = &ritual.Procedure{
	Key: cancelKey, Name: "Cancel a ritual",
	About:   "End an active ritual or a delayed spell, or release a dormant one.",
	Endings: []ritual.Ending{{Outcome: Released, Label: "Released", Tone: sheet.Good}, {Outcome: Cancelled, Label: "Cancelled"}},
	Blank:   func() ritual.Setup { return &Cancellation{} },
}

// Cancellation is the ending of a ritual.
type Cancellation struct{ Tended }

// Fields describes the cancellation.
func (c *Cancellation) Fields() []record.Field {
	fields := c.fields()
	fields[0] = fields[0].Or("").Needed()
	return record.Section("The ritual", fields...)
}

// Plan reads the ritual.
func (c *Cancellation) Plan(view record.View) ritual.Plan {
	who := actorOf(view, c.Sahir)
	effect, _ := c.effect(who)
	verb := " cancels "
	if effect.Dormant {
		verb = " tends "
	}
	return ritual.Plan{Title: sheet.Capital(who.Name) + verb + effect.Name, Play: func(r *ritual.Run) ritual.Outcome {
		s, outcome := who.scene(r), Cancelled
		if effect.Dormant {
			outcome = ritual.Outcome(r.Choose(ritual.Prompt{Key: "dormant", Title: effect.Name + " lies dormant", Options: []ritual.Option{
				{Key: string(Released), Label: "Release it"}, {Key: string(Cancelled), Label: "Cancel it"},
			}}))
		}
		if outcome = r.Verdict(outcome); outcome == Cancelled {
			s.end(effect, "is cancelled")
			return outcome
		}
		r.Say(sheet.Step{Title: effect.Name, Text: "It takes effect."})
		s.bookSahir(func(sahir *Sahir, _ *record.Books) {
			if i := slices.Index(sahir.Effects, effect); i >= 0 {
				sahir.Effects[i].Dormant = false
			}
		})
		return outcome
	}}
}

// end takes an effect off the sheet.
func (s *scene) end(effect Effect, how string) {
	s.r.Say(sheet.Step{Title: effect.Name, Text: "It " + how + "."})
	s.bookSahir(func(sahir *Sahir, _ *record.Books) { sahir.drop(effect) })
}

// drop ends an effect, and leaves any other that is just like it.
func (s *Sahir) drop(effect Effect) {
	if i := slices.Index(s.Effects, effect); i >= 0 {
		s.Effects = slices.Delete(s.Effects, i, i+1)
	}
}
