package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// The outcomes of discerning.
const (
	Gauged  ritual.Outcome = "gauged"
	Studied ritual.Outcome = "studied"
	Unknown ritual.Outcome = "unknown"
)

// Discerning studies a jinni before it is summoned.
var Discerning = &ritual.Procedure{
	Key: discernKey, Name: "Discern a jinni",
	About: "Learn a jinni's Form and powers, and then the magnitude of its Might.",
	Endings: []ritual.Ending{
		{Outcome: Gauged, Label: "Its Might is gauged", Tone: sheet.Good},
		{Outcome: Studied, Label: "Its Form and powers only", Tone: sheet.Caution},
		{Outcome: Unknown, Label: "Nothing learnt", Tone: sheet.Faint},
	},
	Starts: []ritual.Start{{Kind: spiritKey, Path: "spirit", Label: "Discern"}},
	Blank:  func() ritual.Setup { return &Inquiry{} },
}

// Inquiry is the study of a jinni as the GM lays it out.
type Inquiry struct {
	Sahir, Spirit                     record.ID
	Intelligence, AreaLore, RealmLore record.Optional
	Sees                              bool
	Guess                             Realm
	Lore                              string
	Specialties                       []string
}

// Fields describes the study.
func (q *Inquiry) Fields() []record.Field {
	return slices.Concat(
		record.Section("Who studies whom",
			sahirField(&q.Sahir),
			scoreField("intelligence", "Intelligence", &q.Intelligence, q.Sahir),
			scoreField("area-lore", "Area Lore", &q.AreaLore, q.Sahir),
			scoreField("realm-lore", "Realm Lore", &q.RealmLore, q.Sahir),
			record.LinkTo("spirit", "Jinni", &q.Spirit, spiritKey).Or("none"),
			record.OneOf("guess", "The player takes it for", &q.Guess, record.OrUnset("What it is", realmOptions)).When(q.Spirit != ""),
			record.Flag("sees", "The sahir can see spirits", &q.Sees).Hinted("Second Sight, or a Travel ritual, counts by itself."),
		),
		record.FoldedSection("Finer points",
			record.Line("lore", "Area Lore to use", &q.Lore).Or("that of its home, or the best"),
			specialtiesField(&q.Specialties, "Area Lore", "Magic Lore", "Faerie Lore", "Dominion Lore", "Infernal Lore"),
		),
	)
}

// Plan reads the sahir and the jinni.
func (q *Inquiry) Plan(view record.View) ritual.Plan {
	inquiry, who, spirit := *q, actorOf(view, q.Sahir), spiritOf(view, q.Spirit)
	inquiry.Sees = q.Sees || who.Virtues.has("Second Sight") || who.sense("Second Sight", occasion{}).Value > 0
	inquiry.Lore = cmp.Or(q.Lore, "Area Lore")
	if home, found := record.Find[*Place](view, spirit.Home); found && home.Region != "" && q.Lore == "" {
		inquiry.Lore = "Area Lore: " + home.Region
	}
	var objections ritual.Findings
	who.review(&objections)
	return ritual.Plan{Title: sheet.Capital(who.Name) + " discerns " + spirit.Name, Objections: objections, Play: func(r *ritual.Run) ritual.Outcome {
		outcome := r.Verdict(inquiry.play(who.scene(r), spirit))
		revealStudy(r, spirit, outcome)
		return outcome
	}}
}

func (q *Inquiry) play(s *scene, spirit *Spirit) ritual.Outcome {
	who, on := s.who, occasion{q.Specialties, []string{"jinn", "spirit"}}
	intelligence := typed(q.Intelligence, who.Characteristics.term(Intelligence))
	if q.Sees {
		s.r.Say(sheet.Step{Title: "Observation", Text: "One round of watching it is enough."})
	} else if s.check(test{
		key: "research", title: "An hour of asking about", botch: botchDice(who.untrained(q.Lore)),
		bonus: s.sum("To learn of it", "", intelligence, typed(q.AreaLore, who.skill(q.Lore, on))),
	}, calc.Term("Ease Factor to learn of it", 6)) != succeeded {
		return Unknown
	}
	// The wrong Lore leaves a straight Intelligence roll, and what it needs would tell the player so.
	t := test{key: "discernment", title: "Gauging its Might", botch: botchDice(), guarded: true, bonus: s.sum("To gauge it", "", intelligence)}
	if lore := spirit.Realm.lore(); q.Guess == "" || q.Guess == spirit.Realm {
		t.bonus, t.botch = s.sum("To gauge it", "", intelligence, typed(q.RealmLore, who.skill(lore, on))), botchDice(who.untrained(lore))
	}
	if s.check(t, calc.Term("Ease Factor to gauge it", 9)) != succeeded {
		return Studied
	}
	return Gauged
}

// revealStudy reveals to players what the study has found.
func revealStudy(r *ritual.Run, spirit *Spirit, outcome ritual.Outcome) {
	if outcome == Unknown || spirit.ID == "" {
		return
	}
	r.Say(sheet.Step{Title: "Its Form", Result: string(spirit.Form), Text: "Its likely powers are known too."})
	if outcome == Gauged {
		r.Say(sheet.Step{Title: "Its Might", Result: r.Text("Magnitude %d", magnitude(spirit.Might)), Tone: sheet.Good})
	}
	r.Amend(spirit, func(known *Spirit, _ *record.Books) {
		known.Reveal("form", true)
		known.Reveal("powers", true)
		known.Gauged = known.Gauged || outcome == Gauged
	})
}
