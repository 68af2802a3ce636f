package summoning

import (
	"cmp"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/arsmagica/checks"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

// The outcomes of discerning.
const (
	Gauged  ritual.Outcome = "gauged"
	Studied ritual.Outcome = "studied"
	Unknown ritual.Outcome = "unknown"
)

// Discerning studies a jinni before it is summoned.
var Discerning = &ritual.Procedure{
	Key: model.DiscernKey, Name: "Discern a jinni", Rulings: "Summoning",
	About: "Learn a jinni's Form and powers, and then the magnitude of its Might.",
	Endings: []ritual.Ending{
		{Outcome: Gauged, Label: "Its Might is gauged", Tone: sheet.Good},
		{Outcome: Studied, Label: "Its Form and powers only", Tone: sheet.Caution},
		{Outcome: Unknown, Label: "Nothing learnt", Tone: sheet.Faint},
	},
	Starts: []ritual.Start{{Kind: model.SpiritKey, Path: "spirit", Label: "Discern"}},
	Sentences: ritual.Sentences{
		"gauged":  "{sahir} takes the measure of {spirit}.",
		"studied": "{sahir} makes out the nature of {spirit}, but not its strength.",
		"unknown": "{sahir} can make nothing of {spirit}.",
	},
	Blank: func() ritual.Setup { return &DiscernSetup{} },
}

// DiscernSetup is the study of a jinni as the GM lays it out.
type DiscernSetup struct {
	Sahir, Spirit                     record.ID
	Intelligence, AreaLore, RealmLore record.Optional
	Sees                              bool
	Guess                             ars.Realm
	Lore                              string
	Specialties                       []string
}

var _ ritual.Setup = (*DiscernSetup)(nil)

// Fields describes the study.
func (d *DiscernSetup) Fields() []record.Field {
	return slices.Concat(
		record.Section("Who studies whom",
			magic.SahirField(&d.Sahir),
			ars.ScoreField("intelligence", "Intelligence", &d.Intelligence, d.Sahir),
			ars.ScoreField("area-lore", "Area Lore", &d.AreaLore, d.Sahir),
			ars.ScoreField("realm-lore", "Realm Lore", &d.RealmLore, d.Sahir),
			record.LinkTo("spirit", "Jinni", &d.Spirit, model.SpiritKey).Or("none"),
			record.OneOf("guess", "The player takes it for", &d.Guess, record.OrUnset("What it is", ars.RealmOptions)).
				When(d.Spirit != ""),
			record.Flag("sees", "The sahir can see spirits", &d.Sees).
				Hinted("Second Sight, or a Travel ritual, counts by itself."),
		),
		record.FoldedSection("More options",
			record.Line("lore", "Area Lore to use", &d.Lore).Or("that of its home, or the best"),
			ars.SpecialtiesField(&d.Specialties, "Area Lore", "Magic Lore",
				"Faerie Lore", "Dominion Lore", "Infernal Lore"),
		),
	)
}

// Plan reads the sahir and the jinni.
func (d *DiscernSetup) Plan(view record.View) ritual.Plan {
	setup, who, spirit := *d, model.ActorOf(view, d.Sahir), model.SpiritOf(view, d.Spirit)
	setup.Sees = d.Sees || who.Virtues.Has("Second Sight") ||
		who.Core().Sense("Second Sight", ars.Occasion{}).Value > 0
	setup.Lore = cmp.Or(d.Lore, "Area Lore")
	if home, found := record.Find[*ars.Place](view, spirit.Home); found && home.Region != "" && d.Lore == "" {
		setup.Lore = "Area Lore: " + home.Region
	}
	var objections ritual.Findings
	who.Core().Review(&objections)
	return ritual.Plan{
		Title:      sheet.Capital(who.Name) + " discerns " + spirit.Name,
		Objections: objections,
		Play: func(r *ritual.Run) ritual.Outcome {
			outcome := r.Verdict(setup.play(magic.NewScene(r, who), spirit))
			revealStudy(r, spirit, outcome)
			return outcome
		},
	}
}

func (d *DiscernSetup) play(s *magic.Scene, spirit *model.Spirit) ritual.Outcome {
	who, on := s.Who, ars.Occasion{Chosen: d.Specialties, AtHand: []string{"jinn", "spirit"}}
	intelligence := ars.TypedOr(d.Intelligence, who.Characteristics.Term(ars.Intelligence))
	if d.Sees {
		s.Run.Say(sheet.Step{Title: "Observation", Text: "One round of watching it is enough."})
	} else if s.RollCheck(
		checks.Check{
			Key: "research", Title: "An hour of asking about", Botch: who.Core().BotchDice(ars.Intelligence, d.Lore),
			Bonus: s.Sum("To learn of it", catalogue.PlainRolls, intelligence, ars.TypedOr(d.AreaLore, who.Skill(d.Lore, on))),
		},
		calc.Term("Ease Factor to learn of it", 6),
	) != checks.Succeeded {
		return Unknown
	}
	// The wrong Lore leaves a straight Intelligence roll, and what it needs would tell the player so.
	check := checks.Check{
		Key: "discernment", Title: "Gauging its Might", Botch: ars.BotchDice(),
		Guarded: true, Bonus: s.Sum("To gauge it", catalogue.PlainRolls, intelligence),
	}
	if lore := spirit.Realm.Lore(); d.Guess == "" || d.Guess == spirit.Realm {
		check.Bonus = s.Sum("To gauge it", catalogue.PlainRolls, intelligence, ars.TypedOr(d.RealmLore, who.Skill(lore, on)))
		check.Botch = who.Core().BotchDice(ars.Intelligence, lore)
	}
	if s.RollCheck(check, calc.Term("Ease Factor to gauge it", 9)) != checks.Succeeded {
		return Studied
	}
	return Gauged
}

// revealStudy reveals to players what the study has found.
func revealStudy(r *ritual.Run, spirit *model.Spirit, outcome ritual.Outcome) {
	if outcome == Unknown || spirit.ID == "" {
		return
	}
	r.Say(sheet.Step{Title: "Its Form", Result: string(spirit.Form), Text: "Its likely powers are known too."})
	if outcome == Gauged {
		r.Say(sheet.Step{
			Title: "Its Might", Result: r.Text("Magnitude %d", ars.Magnitude(spirit.Might)), Tone: sheet.Good,
		})
	}
	r.Amend(spirit, func(known *model.Spirit, _ *record.Books) {
		known.Reveal("form", true)
		known.Reveal("powers", true)
		known.Gauged = known.Gauged || outcome == Gauged
	})
}
