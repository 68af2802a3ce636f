package solomonic

import (
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// SahirKind is the kind of the Solomonic sorcerers.
var SahirKind = &record.Kind{
	Key: sahirKey, Name: "Sahir", Plural: "Sahirs",
	About:   "A sahir summons spirits and casts naranjs through them. Presence and a score in Sihr are enough to begin.",
	Columns: []string{"age", "warping-points"},
	Indexed: []string{"seasons"},
	Blank: func() record.Record {
		return &Sahir{Age: 25, Planned: true, Confidence: 1, ConfidencePoints: 3, Calling: "Sihr", Realm: Magic}
	},
	Guides: []record.Guide{{Label: "Make a sahir by the rules", Values: []record.Assignment{
		{Path: "creation", Text: "yes"},
		{Path: "joined-at", Text: "15"},
		{Path: "virtues", Text: `["Sahir","Sihr"]`},
		{Path: "abilities", Text: `[{"name":"Arabic","score":5},"Bargain","Concentration","Finesse","Penetration"]`},
	}}},
}

// Sahir is a Solomonic sorcerer.
type Sahir struct {
	Person
	// Calling is the name of the summoning art, and Realm what it and all of the sahir's magic belong to.
	Calling    string
	Realm      Realm
	BelowMight bool
	Compels    bool
	Arts       ArtLedgers
	Naranjs    []Known
	Spirits    []Attendant
	Duties     []Duty
	Effects    []Effect
	// Owed is the Corruption Points that wait for the next Fatra Bayna.
	Owed int
	// Reckoned is the Warping Score up to which Corruption has been counted. A new sheet has none.
	Reckoned record.Optional
	// Bayna is the episode that the sahir is away in.
	Bayna    record.ID
	Creation Creation

	// Unopened says that nobody has opened The Gift to the five arts.
	Unopened    bool
	Projects    []Progress
	Discoveries []Discovery
	// Served keeps the long bargains that have ended, for seasons that are booked late.
	Served []Service
}

// Known is a naranj that a sahir has learnt.
type Known struct {
	Naranj record.ID
	// Through is the one spirit that can power it, under the Bound Spells Flaw.
	Through record.ID
}

// Fields describes a known naranj.
func (k *Known) Fields() []record.Field {
	return append([]record.Field{record.LinkTo("naranj", "Naranj", &k.Naranj, naranjKey).Needed()},
		record.FoldedSection("Bound Spells", record.LinkTo("through", "Bound to", &k.Through, spiritKey).Or("any spirit"))...)
}

// Fields describes a sahir.
func (s *Sahir) Fields() []record.Field {
	return slices.Concat(
		record.Section("Sahir", append(s.identityFields(), s.Creation.fields()...)...),
		s.characteristicFields(), s.virtueFields(),
		record.Section("Arts",
			record.Line("summoning-art", "Summoning art", &s.Calling, "Sihr", "Spirit Summoning", "Theurgical Summoning", "Exotic Sihr", "Faerie Summoning").Needed(),
			record.OneOf("realm", "Its realm", &s.Realm, realmOptions),
			record.Grid("arts", "Scores", s.Arts.scores(), 6),
			record.Flag("below-might", "It can summon below a spirit's Might", &s.BelowMight),
			record.Flag("compels", "It compels service, with no bargain", &s.Compels),
			record.Flag("unopened", "The Gift is not yet opened to the five arts", &s.Unopened).When(s.Unopened || s.gifted()),
		),
		record.FoldedSection("Experience in the arts", record.Grid("art-experience", "Experience in the arts", &s.Arts, 1)),
		s.abilityFields(),
		record.Section("Naranjs", record.Rows("naranjs", "Naranjs known", "naranj", &s.Naranjs).AtMost(2000)),
		s.lifeFields(
			record.Int("corruption-owed", "Corruption Points owed", &s.Owed, 0, 1000).Hinted("A rise in Warping Score adds one by itself. An opening balance does not."),
			record.Kept("warping-reckoned", "", &s.Reckoned)),
		s.seasonFields(
			record.Rows("projects", "Points toward naranjs", "entry", &s.Projects),
			record.Rows("discoveries", "Discoveries", "discovery", &s.Discoveries).AtMost(500),
			record.Rows("served", "Past service", "service", &s.Served).When(false)),
		record.FoldedSection("Spirits, duties and active rituals",
			record.Rows("spirits", "Spirits present", "spirit", &s.Spirits).AtMost(200),
			record.Rows("duties", "Duties owed", "duty", &s.Duties).AtMost(500),
			record.Rows("effects", "Active rituals and delayed spells", "effect", &s.Effects).AtMost(200),
			record.LinkTo("bayna", "Away in", &s.Bayna, episodeKey).Or("not in Bayna"),
		),
	)
}

// Summary says what the sahir is and how they are.
func (s *Sahir) Summary() string {
	gift, state := "UnGifted", s.helpless()
	if s.gifted() {
		gift = "Gifted"
	}
	if s.Bayna != "" {
		state = "in Bayna"
	} else if state == "" && s.lost() > 0 {
		state = fatigueLevels[s.lost()].name
	}
	return sheet.Dotted(gift, fmt.Sprintf("%s %d", s.Calling, s.score(SummoningArt)), state)
}

func (s *Sahir) artName(art Art) string {
	if art == SummoningArt {
		return s.Calling
	}
	return art.name()
}

func (s *Sahir) score(art Art) int { return artScale.score(s.Arts[art.index()].points()) }

// opened reports whether the sahir has an art at all. The Gift opens all five.
func (s *Sahir) opened(art Art) bool {
	return len(s.Arts[art.index()]) > 0 || s.Virtues.has(s.artName(art)) || (s.gifted() && !s.Unopened && art != SummoningArt)
}

// art is an art as it is used, with Puissant.
func (s *Sahir) art(art Art) calc.Total {
	score := calc.Term(s.artName(art), s.score(art))
	if bonus := s.puissance(score.Label); bonus > 0 {
		return calc.Sum(score.Label, score.Named("Score"), calc.Term("Puissant", bonus))
	}
	return score
}

func (s *Sahir) deficient(art Art) bool { return s.Virtues.has(deficientWith + s.artName(art)) }

func (s *Sahir) attendant(spirit record.ID) *Attendant {
	if i := slices.IndexFunc(s.Spirits, func(a Attendant) bool { return a.Spirit == spirit }); i >= 0 {
		return &s.Spirits[i]
	}
	return nil
}

func (s *Sahir) present() []record.ID {
	ids := make([]record.ID, len(s.Spirits))
	for i, attendant := range s.Spirits {
		ids[i] = attendant.Spirit
	}
	return ids
}

func (s *Sahir) strongestFirst() []Attendant {
	return slices.SortedStableFunc(slices.Values(s.Spirits), func(a, b Attendant) int { return b.Strength - a.Strength })
}

// release lets a spirit go. Its Strength is lost, and the rituals that it maintained end.
func (s *Sahir) release(spirit record.ID) {
	s.Spirits = slices.DeleteFunc(s.Spirits, func(a Attendant) bool { return a.Spirit == spirit })
	s.Effects = slices.DeleteFunc(s.Effects, func(e Effect) bool { return e.Ritual && e.Spirit == spirit })
}

// maintained lists the rituals that a spirit keeps up, or with "" those that the sahir keeps up alone.
func (s *Sahir) maintained(spirit record.ID) []Effect {
	return slices.DeleteFunc(slices.Clone(s.Effects), func(e Effect) bool { return !e.Ritual || e.Spirit != spirit })
}

func (s *Sahir) known(naranj record.ID) (Known, bool) {
	if i := slices.IndexFunc(s.Naranjs, func(k Known) bool { return k.Naranj == naranj }); i >= 0 {
		return s.Naranjs[i], true
	}
	return Known{}, false
}

// castsThrough reports whether a naranj that the sahir knows can go through a spirit, under the Bound Spells Flaw.
func (s *Sahir) castsThrough(naranj, spirit record.ID) bool {
	return !s.Virtues.has(boundSpells) || slices.Contains(s.Naranjs, Known{naranj, ""}) || slices.Contains(s.Naranjs, Known{naranj, spirit})
}

// repertoire reads the sahir's naranjs of some sorts.
func (s *Sahir) repertoire(view record.View, sorts ...Sort) (naranjs []*Naranj) {
	for _, known := range s.Naranjs {
		if naranj, found := record.Find[*Naranj](view, known.Naranj); found && slices.Contains(sorts, naranj.sort()) && !slices.Contains(naranjs, naranj) {
			naranjs = append(naranjs, naranj)
		}
	}
	return naranjs
}

// Tidy leaves a Corruption Point owed for each rise in Warping Score, however the points came.
func (s *Sahir) Tidy(record.View) {
	score := s.warpingScore()
	opened := abilityScale.score(slices.DeleteFunc(slices.Clone(s.Warping), func(p record.Posting) bool { return p.Source != opening }).points())
	if reckoned := s.Reckoned.OrInt(score); score < reckoned {
		s.Owed = max(0, s.Owed+score-reckoned)
	} else {
		s.Owed += max(0, score-max(reckoned, opened))
	}
	s.Reckoned = record.Given(score)
}

// Check refuses vis below 0, and a ritual whose spirit is not there to keep it up.
func (s *Sahir) Check(view record.View) record.Problems {
	for _, effect := range s.Effects {
		if effect.Ritual && effect.Spirit != "" && s.attendant(effect.Spirit) == nil {
			return record.Problems{{Path: "effects", Label: "Active rituals", Message: fmt.Sprintf(
				"%s is maintained by %s, which is not among the spirits present; add the spirit or remove the ritual", effect.Name, record.NameOf(view, effect.Spirit))}}
		}
	}
	return s.Person.Check(view)
}

// Derived gives the totals that the book prints for a sahir.
func (s *Sahir) Derived(view record.View) []record.Field {
	who := actorOf(view, s.ID)
	var totals, defenses record.Listed
	for _, art := range arts {
		totals = append(totals, record.Kept(string(art), "", new(who.printed(art).Value)))
		if art != SummoningArt {
			defenses = append(defenses, record.Kept(string(art), "", new(who.defense(art).Value)))
		}
	}
	return []record.Field{
		record.Kept("gift", "", new(s.gifted())), record.Grid("totals", "", totals, 1), record.Grid("defense-bonuses", "", defenses, 1),
		record.Kept("penalty", "", new(s.penalty(who.treatments).Value)), record.Kept("decrepitude", "", new(abilityScale.score(s.agingPoints("")))),
		s.Vis.balances(),
	}
}

// abilityFor names the mundane Ability that goes with an art.
func (s *Sahir) abilityFor(art Art) string {
	if art == Travel {
		return s.Realm.lore()
	}
	return crafts[art].ability
}
