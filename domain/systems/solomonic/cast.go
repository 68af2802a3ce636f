package solomonic

import (
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// The outcomes of a casting, besides a botch.
const (
	Cast        ritual.Outcome = "cast"
	Strained    ritual.Outcome = "strained"
	Unconscious ritual.Outcome = "unconscious"
	Disrupted   ritual.Outcome = "disrupted"
	FellShort   ritual.Outcome = "fell-short"
)

var (
	castEnding        = ritual.Ending{Outcome: Cast, Label: "Cast", Tone: sheet.Good}
	strainedEnding    = ritual.Ending{Outcome: Strained, Label: "Cast, with strain", Tone: sheet.Caution}
	unconsciousEnding = ritual.Ending{Outcome: Unconscious, Label: "Falls unconscious", Tone: sheet.Bad}
	fellShortEnding   = ritual.Ending{Outcome: FellShort, Label: "Falls short", Tone: sheet.Faint}
)

// Casting casts a formulaic or ritual naranj.
var Casting = &ritual.Procedure{
	Key: castKey, Name: "Cast a naranj",
	About: "Cast a formulaic or ritual naranj through a spirit.",
	Endings: []ritual.Ending{
		castEnding, strainedEnding, {Outcome: Disrupted, Label: "Finesse fails", Tone: sheet.Faint}, fellShortEnding, unconsciousEnding, botchEnding,
	},
	Starts: []ritual.Start{{Kind: sahirKey, Path: "sahir", Label: "Cast"}, {Kind: naranjKey, Path: "naranj", Label: "Cast"}},
	Blank:  func() ritual.Setup { return &Spell{Audience: 6} },
}

// Manner is how a naranj is cast.
type Manner string

// A naranj with neither manner is cast as it was learnt.
const (
	tiring     Manner = "spontaneous"
	effortless Manner = "effortless"
)

var manners = map[Manner]struct{ divisor, fatigue int }{"": {1, 0}, tiring: {2, 1}, effortless: {5, 0}}

// Spell is a casting as the GM lays it out.
type Spell struct {
	Sahir, Naranj, Spirit record.ID
	Setting
	Presence, Art, Strength, Level, Fatigue record.Optional

	AsRitual, Dormant bool
	Boon              Boon
	Manifests         calendar.Date
	Target            record.ID
	Resistance        record.Optional

	Vis, Cost handful
	VisFrom   record.ID

	WithAbility bool
	Ability     string
	Audience    int
	Watcher     record.Optional

	Manner      Manner
	Alone       bool
	Specialties []string
	Names       []Utterance

	// What the form needs to know of the chosen records.
	repertoire, present []record.ID
	art                 Art
	ritual              bool
}

// Fields describes the casting.
func (s *Spell) Fields() []record.Field {
	rite := s.AsRitual || s.ritual
	return slices.Concat(
		record.Section("Who casts what",
			sahirField(&s.Sahir),
			scoreField("presence", "Presence", &s.Presence, s.Sahir),
			scoreField("art", "Score in the art", &s.Art, s.Sahir),
			scoreField("strength", "Summoning Strength", &s.Strength, s.Sahir),
			record.StandIn("fatigue", "Fatigue levels lost", &s.Fatigue, s.Sahir, 0, float64(unconscious-1)),
			record.LinkTo("naranj", "Naranj", &s.Naranj, naranjKey).Or("none: type its level").Preferring(s.repertoire),
			record.StandIn("level", "Level", &s.Level, s.Naranj, 0, 1000),
			record.LinkTo("spirit", "Through", &s.Spirit, spiritKey).Or("the best spirit present").Preferring(s.present).When(s.Sahir != "" && !s.Alone),
			record.LinkTo("target", "Target", &s.Target, sahirKey, characterKey, spiritKey).Or("nobody on record"),
			record.Flag("ritual", "Cast it as a ritual", &s.AsRitual).When(!s.ritual),
			record.Flag("dormant", "Hold it dormant", &s.Dormant).When(rite && (s.art == Alchemy || s.art == Physic)),
			record.OneOf("side-effect", "While it lasts, it", &s.Boon, boonOptions).When(rite && s.art == Physic),
		),
		record.Section("To improve the chances",
			s.Vis.field("vis", "Extra vis: +2 a pawn that suits it"),
			record.Flag("with-ability", "Work it through the art's Ability", &s.WithAbility).When(s.Naranj != "" && s.Sahir != "").
				Hinted("It adds the score, takes 15 minutes a magnitude, and disguises a formulaic naranj."),
			record.Line("ability", "Which Ability", &s.Ability).Or("the sahir's best").When(s.WithAbility),
			record.Int("audience", "Ease Factor to hold them", &s.Audience, 0, 30).When(s.WithAbility && s.art == Storytelling).Hinted("3 round a fire; 15 for a hostile band."),
			record.OptionalInt("watcher", "A watcher's Per + Ability", &s.Watcher, -maxScore, maxScore).Or("nobody suspects").When(s.WithAbility && !rite),
		),
		record.Section("Where", s.fields(s.Sahir)...),
		record.FoldedSection("Finer points",
			record.OptionalInt("resistance", "Target's Magic Resistance", &s.Resistance, 0, 1000).Or("from its record"),
			record.Date("manifests", "Manifests on", &s.Manifests).Or("by its Delay").When(s.art == Travel),
			s.Cost.field("ritual-vis", "Vis for the ritual's cost").Hinted("Left empty, it comes from the most plentiful that suits.").When(rite),
			purseField(&s.VisFrom),
			record.OneOf("manner", "Cast", &s.Manner, record.OrUnset("As it was learnt", []record.Option{
				{Key: string(tiring), Label: "Spontaneously, with fatigue (÷ 2)"}, {Key: string(effortless), Label: "Spontaneously, with no die (÷ 5)"},
			})),
			record.Flag("independent", "Independently of any spirit", &s.Alone),
			specialtiesField(&s.Specialties, "Finesse", "Penetration", "Area Lore", "Artes Liberales", "Medicine", "Philosophiae", "Realm Lore"),
			utterancesField(&s.Names),
		),
	)
}

// Adapt offers the sahir's own naranjs and spirits first, and shows the fields that the naranj's art has.
func (s *Spell) Adapt(view record.View) {
	who := actorOf(view, s.Sahir)
	s.repertoire, s.present, s.art, s.ritual = nil, who.present(), "", false
	for _, naranj := range who.repertoire(view, Formulaic, Ritual) {
		s.repertoire = append(s.repertoire, naranj.ID)
	}
	if naranj, found := record.Find[*Naranj](view, s.Naranj); found {
		s.art, s.ritual = naranj.art(), naranj.sort() == Ritual
	}
}

// Check refuses what cannot be cast here at all.
func (s *Spell) Check(view record.View) record.Problems {
	naranj, found := record.Find[*Naranj](view, s.Naranj)
	switch {
	case found && naranj.Sort == SummoningSpell:
		return record.Problems{{Path: "naranj", Label: "Naranj", Message: "a summoning spell is cast by summoning its spirit"}}
	case found && naranj.Sort == NameOfPower:
		return record.Problems{{Path: "naranj", Label: "Naranj", Message: "a Name of Power is uttered before another naranj, under Finer points"}}
	case !found && s.Sahir != "" && !s.Art.Set:
		return record.Problems{{Path: "naranj", Label: "Naranj", Message: "choose what the sahir casts"}}
	}
	return nil
}
