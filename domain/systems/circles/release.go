package circles

import (
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Fate is what a released being did in place of leaving.
type Fate string

const (
	roaming Fate = "roaming"
	lurking Fate = "lurking"
)

var fates = record.OrUnset("Gone", []record.Option{{
	Key: string(roaming), Label: "Stayed, to fight or to roam",
}, {Key: string(lurking), Label: "Pretended to leave, and will be back"}})

// The outcomes of a release. The first two also end a summoning that has no battle.
const (
	Leaves   ritual.Outcome = "leaves"
	Stays    ritual.Outcome = "stays"
	Pretends ritual.Outcome = "pretends"
)

var partings = []ritual.Ending{
	{Outcome: Leaves, Label: "It leaves", Tone: sheet.Good, Public: "Released"},
	{Outcome: Stays, Label: "It stays to fight or roam", Tone: sheet.Caution, Public: "Released"},
	{Outcome: Pretends, Label: "It pretends to leave", Tone: sheet.Bad, Public: "Released"},
}

// Release sends a being home, or seems to.
var Release = &ritual.Procedure{
	Key: releaseKey, Name: "Release a being",
	About:   "Open the portal and let it go. Whether it really goes is rolled in secret.",
	Endings: partings,
	Blank:   func() ritual.Setup { return &Parting{Protected: true} },
}

// Parting is a release as the GM lays it out.
type Parting struct {
	Being                     record.ID
	Protected, Unpaid, Agrees bool

	dealt, loose bool
}

var (
	_ record.Adapter = (*Parting)(nil)
	_ ritual.Setup   = (*Parting)(nil)
)

// Fields describes the release.
func (p *Parting) Fields() []record.Field {
	return record.Section("The release",
		beingField(&p.Being).Or("any servant"),
		record.Flag("protected", "From inside a circle of protection", &p.Protected),
		record.Flag("unpaid", "The master has not kept the deal", &p.Unpaid).When(p.dealt),
		record.Flag("agrees", "It agrees to go", &p.Agrees).When(p.loose),
	)
}

// Adapt asks only what matters for this being.
func (p *Parting) Adapt(view record.View) {
	being := beingOf(view, p.Being)
	p.dealt, p.loose = being.Deal.holds(), being.Standing == Loose
}

// Plan reads the being and its deal.
func (p *Parting) Plan(view record.View) ritual.Plan {
	being := beingOf(view, p.Being)
	var objections, warnings ritual.Findings
	var sure string
	switch {
	case being.ID != "" && being.Standing == Away:
		objections.Add("%s is not in this world.", being.Name)
	case being.Elemental:
		sure = "An elemental always leaves."
	case being.Standing == Loose && p.Agrees:
		sure = "It has agreed to go."
	case being.Standing == Loose:
		objections.Add("%s is free, and cannot be sent home unless it agrees.", being.Name)
	case being.Deal.holds() && !p.Unpaid:
		sure = "The deal was kept, so it leaves in peace."
	}
	if !p.Protected && sure == "" {
		warnings.Add("With no circle of protection, nothing keeps it from its old master.")
	}
	title := sheet.Capital(makerOf(view, being.Master).Name) + " releases " + being.Name
	return ritual.Plan{
		Title: title, Objections: objections, Warnings: warnings, Play: func(r *ritual.Run) ritual.Outcome {
			r.Say(sheet.Step{Title: "The portal opens", Text: sheet.Capital(being.Name) + " is told to go home."})
			outcome := Leaves
			if sure == "" {
				outcome = rollParting(r)
			} else {
				r.Say(sheet.Step{Title: "No roll", Text: sure, Secret: true})
			}
			outcome = r.Verdict(outcome)
			r.Amend(being, func(b *Being, _ *record.Books) {
				master := b.Master
				b.become(Away, "", 0)
				b.Reveal("fate", false)
				b.Reveal("grudge", false)
				if b.Fate = map[ritual.Outcome]Fate{Stays: roaming, Pretends: lurking}[outcome]; b.Fate != "" {
					b.Grudge = master
				}
			})
			return outcome
		},
	}
}

func rollParting(r *ritual.Run) ritual.Outcome {
	band, _ := r.Roll(ritual.Prompt{
		Key: "release", Title: "Does it go?", Text: "01–70 leaves, 71–80 stays, 81–00 pretends.",
		Secret: true, Die: dice.D100, Options: ritual.Options(partings),
		Read: ritual.UpTo(70, 80),
	})
	return partings[band].Outcome
}
