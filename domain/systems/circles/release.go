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

var fates = record.OrUnset("Gone", []record.Option{
	{Key: string(roaming), Label: "Stayed, to fight or to roam"},
	{Key: string(lurking), Label: "Pretended to leave, and will be back"},
})

// The outcomes of a release. The first two also end a summoning that has no battle.
const (
	Leaves   ritual.Outcome = "leaves"
	Stays    ritual.Outcome = "stays"
	Pretends ritual.Outcome = "pretends"
)

var releaseEndings = []ritual.Ending{
	{Outcome: Leaves, Label: "It leaves", Tone: sheet.Good, Public: "Released"},
	{Outcome: Stays, Label: "It stays to fight or roam", Tone: sheet.Caution, Public: "Released"},
	{Outcome: Pretends, Label: "It pretends to leave", Tone: sheet.Bad, Public: "Released"},
}

// Release sends a being home, or seems to.
var Release = &ritual.Procedure{
	Key: releaseKey, Name: "Release a being",
	About:   "Open the portal and let it go. Whether it really goes is rolled in secret.",
	Endings: releaseEndings,
	Sentences: ritual.Sentences{
		"leaves":   "{being} is released.",
		"stays":    "{being} is released.",
		"pretends": "{being} is released.",
	},
	Blank: func() ritual.Setup { return &ReleaseSetup{Protected: true} },
}

// ReleaseSetup is a release as the GM lays it out.
type ReleaseSetup struct {
	Being                     record.ID
	Protected, Unpaid, Agrees bool

	dealt, loose bool
}

var (
	_ record.Adapter = (*ReleaseSetup)(nil)
	_ ritual.Setup   = (*ReleaseSetup)(nil)
)

// Fields describes the release.
func (rs *ReleaseSetup) Fields() []record.Field {
	return record.Section("The release",
		beingField(&rs.Being).Or("any servant"),
		record.Flag("protected", "From inside a circle of protection", &rs.Protected),
		record.Flag("unpaid", "The master has not kept the deal", &rs.Unpaid).When(rs.dealt),
		record.Flag("agrees", "It agrees to go", &rs.Agrees).When(rs.loose),
	)
}

// Adapt asks only what matters for this being.
func (rs *ReleaseSetup) Adapt(view record.View) {
	being := beingOf(view, rs.Being)
	rs.dealt, rs.loose = being.Deal.holds(), being.Standing == Loose
}

// Plan reads the being and its deal.
func (rs *ReleaseSetup) Plan(view record.View) ritual.Plan {
	being := beingOf(view, rs.Being)
	var objections, warnings ritual.Findings
	var sure string
	switch {
	case being.ID != "" && being.Standing == Away:
		objections.Add("%s is not in this world.", being.Name)
	case being.Elemental:
		sure = "An elemental always leaves."
	case being.Standing == Loose && rs.Agrees:
		sure = "It has agreed to go."
	case being.Standing == Loose:
		objections.Add("%s is free, and cannot be sent home unless it agrees.", being.Name)
	case being.Deal.holds() && !rs.Unpaid:
		sure = "The deal was kept, so it leaves in peace."
	}
	if !rs.Protected && sure == "" {
		warnings.Add("With no circle of protection, nothing keeps it from its old master.")
	}
	title := sheet.Capital(makerOf(view, being.Master).Name) + " releases " + being.Name
	return ritual.Plan{
		Title: title, Objections: objections, Warnings: warnings, Play: func(r *ritual.Run) ritual.Outcome {
			r.Say(sheet.Step{Title: "The portal opens", Text: sheet.Capital(being.Name) + " is told to go home."})
			outcome := Leaves
			if sure == "" {
				outcome = rollRelease(r)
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

func rollRelease(r *ritual.Run) ritual.Outcome {
	band, _ := r.Roll(ritual.Prompt{
		Key: "release", Title: "Does it go?", Text: "01–70 leaves, 71–80 stays, 81–00 pretends.",
		Secret: true, Die: dice.D100, Options: ritual.Options(releaseEndings),
		Read: ritual.UpTo(70, 80),
	})
	return releaseEndings[band].Outcome
}
