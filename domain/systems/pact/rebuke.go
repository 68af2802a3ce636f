package pact

import (
	"cmp"

	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

const rebukeHarm = 2

// rebuke is in every spell-book.
var rebuke = &Spell{
	Name: "Infernal Rebuke", Kind: SpellKind, Magnitude: Cantrip, Harm: rebukeHarm,
	Effect: "A lick of hellfire harms one target, or briefly leaves it Frightened. It is never withheld.",
}

// Rebuke is the one spell that a patron never withholds.
var Rebuke = &ritual.Procedure{
	Key: rebukeKey, Name: "Infernal Rebuke",
	About:   "Roll to hit one target with hellfire. It ticks nothing, and works while power is withheld.",
	Endings: rungs,
	Blank:   func() ritual.Setup { return &Rebuking{} },
}

// Rebuking is a rebuke as the GM lays it out.
type Rebuking struct {
	Summoner record.ID
	Presence record.Optional
	Target   string
	Frighten bool
}

var _ ritual.Setup = (*Rebuking)(nil)

// Fields describes the rebuke.
func (b *Rebuking) Fields() []record.Field {
	return record.Section("The rebuke",
		summonerField(&b.Summoner), presenceField(&b.Presence, b.Summoner),
		record.Line("target", "Target", &b.Target), record.Flag("frighten", "Frighten, and do no harm", &b.Frighten),
	)
}

// Plan reads the summoner's Presence.
func (b *Rebuking) Plan(view record.View) ritual.Plan {
	who := summonerOf(view, b.Summoner)
	house := houseOf(view)
	frighten := b.Frighten
	target := cmp.Or(b.Target, "the target")
	bonus := castingBonus(b.Presence.OrInt(who.Presence))
	return ritual.Plan{Title: sheet.Capital(who.Name) + " rebukes " + target, Play: func(r *ritual.Run) ritual.Outcome {
		outcome := r.Verdict(house.climb(r, r.Total(bonus)))
		harm, fright := rebukeHarm, "Frightened, briefly"
		if outcome == Partial { // the ruling halves it
			harm, fright = rebukeHarm/2, "Frightened, for a moment only"
		}
		step := sheet.Step{Title: sheet.Capital(target), Result: r.Text("%d magical harm, ignoring armour", harm)}
		switch {
		case outcome == Miss:
			step.Result, harm = "Untouched", 0
		case frighten:
			step.Result, harm = fright, 0
		}
		r.Say(step)
		r.Value("harm", float64(harm))
		return outcome
	}}
}
