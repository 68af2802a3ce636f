// Package summoning is how a sahir deals with spirits: summoning, discerning, bargaining, duties and dismissal.
package summoning

import (
	"slices"

	"khatam/domain/advice"
	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/checks"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

// The outcomes of a summoning, besides a botch.
const (
	Summoned ritual.Outcome = "summoned"
	Resisted                = checks.Resisted
	Failed   ritual.Outcome = "failed"
)

var summonEndings = []ritual.Ending{
	{Outcome: Summoned, Label: "Summoned", Tone: sheet.Good},
	checks.ResistedEnding,
	{Outcome: Failed, Label: "Failed", Tone: sheet.Faint},
	checks.BotchEnding,
}

// Summoning calls a spirit, by the summoning art or by a summoning spell.
var Summoning = &ritual.Procedure{
	Key: model.SummonKey, Name: "Summon a spirit", Rulings: "Summoning",
	About:   "Reach a spirit's Might and penetrate its resistance, by the art or by a spell.",
	Endings: summonEndings,
	Starts: []ritual.Start{
		{Kind: model.SahirKey, Path: "sahir", Label: "Summon"},
		{Kind: model.SpiritKey, Path: "spirit", Label: "Summon"},
	},
	Sentences: ritual.Sentences{
		"summoned": "{spirit} answers the call of {sahir}.",
		"resisted": "{spirit} hears the call of {sahir}, and resists it.",
		"failed":   "{sahir} calls, and nothing comes.",
		"botch":    "The summoning goes badly wrong for {sahir}.",
	},
	Blank: func() ritual.Setup { return &SummonSetup{} },
}

// SummonSetup is a summoning as the GM lays it out.
type SummonSetup struct {
	Sahir, Spirit record.ID
	magic.Setting
	Presence, Art, Penetration record.Optional
	Might, SpiritAura          record.Optional
	Multiplier                 record.Optional

	ByArt       bool
	Distant     bool
	KeepRealm   bool
	ExtraTime   int
	Retries     int
	Vis         ars.PawnList
	VisFrom     record.ID
	Sympathies  []string
	Specialties []string
	Names       []magic.Utterance

	// callable are the spirits that the sahir can call, and hasSpell says that there is a spell for the chosen one.
	callable []record.ID
	hasSpell bool
}

var (
	_ advice.Controlled = (*SummonSetup)(nil)
	_ advice.Perilous   = (*SummonSetup)(nil)
	_ record.Adapter    = (*SummonSetup)(nil)
	_ record.Checker    = (*SummonSetup)(nil)
	_ ritual.Setup      = (*SummonSetup)(nil)
)

// Fields describes the summons.
func (s *SummonSetup) Fields() []record.Field {
	byArt := s.ByArt || !s.hasSpell
	return slices.Concat(
		record.Section("Who calls whom",
			magic.SahirField(&s.Sahir),
			ars.ScoreField("presence", "Presence", &s.Presence, s.Sahir),
			ars.ScoreField("art", "Summoning art", &s.Art, s.Sahir),
			ars.ScoreField("penetration", "Penetration score", &s.Penetration, s.Sahir),
			record.StandIn("multiplier", "Its multiplier", &s.Multiplier, s.Sahir, 0, 100).Or("1"),
			record.LinkTo("spirit", "Spirit", &s.Spirit, model.SpiritKey).
				Or("none: type its Might").Preferring(s.callable),
			record.StandIn("might", "Might", &s.Might, s.Spirit, 0, 1000),
			ars.ScoreField("spirit-aura", "Its aura modifier", &s.SpiritAura, s.Spirit),
			record.Flag("by-art", "Use the art, and not the summoning spell", &s.ByArt).When(s.hasSpell || s.ByArt),
			record.Flag("keep-realm-secret", "Keep its realm secret from players", &s.KeepRealm).When(s.Spirit != ""),
		),
		record.Section("Where", s.PlaceFields(s.Sahir)...),
		record.Section("To improve the chances",
			s.Vis.Field("vis", "Vis: +2 a pawn of its Form, +1 for any other"),
			record.Int("extra-time", "Extra quarter hours", &s.ExtraTime, 0, float64(ars.UnconsciousLevel)).When(byArt).
				Hinted("Each gives +5 Penetration, for a botch die and a long-term Fatigue level."),
			record.Int("retries", "Tries after a failure", &s.Retries, 0, 4).
				When(byArt).Hinted("Each costs a Fatigue level."),
			s.TicksField(),
		),
		record.FoldedSection("More options",
			record.Several("sympathies", "Sympathetic connections", &s.Sympathies, ars.SympathyOptions).
				Hinted("They need an Arcane Connection or a summoning spell."),
			ars.SpecialtiesField(&s.Specialties, "Penetration"),
			magic.UtterancesField(&s.Names),
			ars.VisSupplyField(&s.VisFrom),
			record.Flag("distant", "The spirit is out of earshot", &s.Distant),
		),
	)
}

// Adapt offers the spirits that the sahir has a spell for or a connection to.
func (s *SummonSetup) Adapt(view record.View) {
	who := model.ActorOf(view, s.Sahir)
	s.Offer(who.Virtues, checks.MagicSpheres)
	first := len(s.callable) == 0
	s.callable = who.Callable(view)
	if first && len(s.callable) == 1 && s.Spirit == "" && !s.Might.Set {
		s.Spirit = s.callable[0]
	}
	s.hasSpell = who.SpellFor(view, s.Spirit) != nil
}

// Check refuses a sahir with nobody to summon.
func (s *SummonSetup) Check(record.View) record.Problems {
	return needsSpirit(s.Sahir, s.Spirit, s.Might)
}

func needsSpirit(sahir, spirit record.ID, might record.Optional) record.Problems {
	if sahir != "" && spirit == "" && !might.Set {
		return record.Problems{{Path: "spirit", Label: "Spirit", Message: "choose one, or type its Might"}}
	}
	return nil
}
