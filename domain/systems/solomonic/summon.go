package solomonic

import (
	"slices"

	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// The outcomes of a summoning, besides a botch.
const (
	Summoned ritual.Outcome = "summoned"
	Resisted ritual.Outcome = "resisted"
	Failed   ritual.Outcome = "failed"
)

var summonEndings = []ritual.Ending{
	{Outcome: Summoned, Label: "Summoned", Tone: sheet.Good},
	{Outcome: Resisted, Label: "Resisted", Tone: sheet.Caution},
	{Outcome: Failed, Label: "Failed", Tone: sheet.Faint},
	botchEnding,
}

// Summoning calls a spirit, by the summoning art or by a summoning spell.
var Summoning = &ritual.Procedure{
	Key: summonKey, Name: "Summon a spirit",
	About:   "Reach a spirit's Might and penetrate its resistance, by the art or by a spell.",
	Endings: summonEndings,
	Starts:  []ritual.Start{{Kind: sahirKey, Path: "sahir", Label: "Summon"}, {Kind: spiritKey, Path: "spirit", Label: "Summon"}},
	Blank:   func() ritual.Setup { return &Summons{} },
}

// Summons is a summoning as the GM lays it out.
type Summons struct {
	Sahir, Spirit record.ID
	Setting
	Presence, Art, Penetration record.Optional
	Might, SpiritAura          record.Optional
	Multiplier                 record.Optional

	ByArt       bool
	Distant     bool
	ExtraTime   int
	Retries     int
	Vis         handful
	VisFrom     record.ID
	Sympathies  []string
	Specialties []string
	Names       []Utterance

	// familiar are the spirits that the sahir has a way to, and hasSpell says that the chosen one's is a spell.
	familiar []record.ID
	hasSpell bool
}

// Fields describes the summons.
func (s *Summons) Fields() []record.Field {
	byArt := s.ByArt || !s.hasSpell
	return slices.Concat(
		record.Section("Who calls whom",
			sahirField(&s.Sahir),
			scoreField("presence", "Presence", &s.Presence, s.Sahir),
			scoreField("art", "Summoning art", &s.Art, s.Sahir),
			scoreField("penetration", "Penetration score", &s.Penetration, s.Sahir),
			record.StandIn("multiplier", "Its multiplier", &s.Multiplier, s.Sahir, 0, 100).Or("1"),
			record.LinkTo("spirit", "Spirit", &s.Spirit, spiritKey).Or("none: type its Might").Preferring(s.familiar),
			record.StandIn("might", "Might", &s.Might, s.Spirit, 0, 1000),
			scoreField("spirit-aura", "Its aura modifier", &s.SpiritAura, s.Spirit),
			record.Flag("by-art", "Use the art, and not the summoning spell", &s.ByArt).When(s.hasSpell || s.ByArt),
		),
		record.Section("Where", s.fields(s.Sahir)...),
		record.Section("To improve the chances",
			s.Vis.field("vis", "Vis: +2 a pawn of its Form, +1 for any other"),
			record.Int("extra-time", "Extra quarter hours", &s.ExtraTime, 0, float64(unconscious)).When(byArt).
				Hinted("Each gives +5 Penetration, for a botch die and a long-term Fatigue level."),
			record.Int("retries", "Tries after a failure", &s.Retries, 0, 4).When(byArt).Hinted("Each costs a Fatigue level."),
		),
		record.FoldedSection("Finer points",
			record.Several("sympathies", "Sympathetic connections", &s.Sympathies, sympathyOptions).Hinted("They need an Arcane Connection or a summoning spell."),
			specialtiesField(&s.Specialties, "Penetration"),
			utterancesField(&s.Names),
			purseField(&s.VisFrom),
			record.Flag("distant", "The spirit is out of earshot", &s.Distant),
		),
	)
}

// Adapt offers the spirits that the sahir has a spell for or a connection to.
func (s *Summons) Adapt(view record.View) {
	who := actorOf(view, s.Sahir)
	first := len(s.familiar) == 0
	s.familiar = who.callable(view)
	if first && len(s.familiar) == 1 && s.Spirit == "" && !s.Might.Set {
		s.Spirit = s.familiar[0]
	}
	s.hasSpell = who.spellFor(view, s.Spirit) != nil
}

// callable lists the spirits that the sahir has a spell for or a connection to.
func (s *Sahir) callable(view record.View) (spirits []record.ID) {
	add := func(id record.ID) {
		if spiritOf(view, id).ID != "" && !slices.Contains(spirits, id) {
			spirits = append(spirits, id)
		}
	}
	for _, spell := range s.repertoire(view, SummoningSpell) {
		add(spell.Spirit)
	}
	for _, connection := range record.All[*Connection](view.Linking(s.ID, connectionKey)) {
		add(connection.Target)
	}
	return spirits
}

// commands reports whether a spirit serves the sahir with no bargain.
func (s *Sahir) commands(spirit *Spirit) bool {
	return (spirit.Companion == s.ID && s.ID != "") || s.Compels || !spirit.Intelligent
}

// Check refuses a sahir with nobody to summon.
func (s *Summons) Check(record.View) record.Problems { return needsSpirit(s.Sahir, s.Spirit, s.Might) }

func needsSpirit(sahir, spirit record.ID, might record.Optional) record.Problems {
	if sahir != "" && spirit == "" && !might.Set {
		return record.Problems{{Path: "spirit", Label: "Spirit", Message: "choose one, or type its Might"}}
	}
	return nil
}

func (s *Sahir) spellFor(view record.View, spirit record.ID) *Naranj {
	for _, spell := range s.repertoire(view, SummoningSpell) {
		if spell.Spirit == spirit && spirit != "" {
			return spell
		}
	}
	return nil
}
