package pact

import (
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// SpellKind is the kind of what a patron lends.
var SpellKind = &record.Kind{
	Key: spellKey, Name: "Spell", Plural: "Spells", Icon: record.SpellIcon,
	About:   "Whatever a summoner can borrow, from a cantrip to a ritual. The library has a starter set.",
	Columns: []string{"magnitude", "harm"},
	Blank:   func() record.Record { return &Spell{Magnitude: Standard} },
}

// Magnitude is the size of a working.
type Magnitude string

// The magnitudes.
const (
	Cantrip  Magnitude = "cantrip"
	Standard Magnitude = "spell"
	Greater  Magnitude = "greater"
	Ritual   Magnitude = "ritual"
)

var magnitudes = []record.Option{
	{Key: string(Cantrip), Label: "Cantrip"},
	{Key: string(Standard), Label: "Spell"},
	{Key: string(Greater), Label: "Greater spell"},
	{Key: string(Ritual), Label: "Ritual"},
}

func (m Magnitude) label() string { return record.LabelOf(magnitudes, m) }

func (m Magnitude) ticks() int {
	switch m {
	case Standard:
		return 1
	case Greater:
		return 2
	}
	return 0
}

// pushable follows the ruling that what never ticks cannot buy a full result with a tick.
func (m Magnitude) pushable() bool { return m.ticks() > 0 }

func (m Magnitude) cost() string {
	switch m {
	case Cantrip:
		return "free"
	case Ritual:
		return "a price"
	}
	return calc.Count(m.ticks(), "tick")
}

// Spell is one working.
type Spell struct {
	record.Header
	Magnitude       Magnitude
	Effect, Reduced string
	Lasts           string
	Harm            int
}

var (
	_ sheet.Carded     = (*Spell)(nil)
	_ sheet.Designed   = (*Spell)(nil)
	_ sheet.Summarised = (*Spell)(nil)
)

// Fields describes a spell.
func (s *Spell) Fields() []record.Field {
	return record.Section("Spell",
		record.OneOf("magnitude", "Magnitude", &s.Magnitude, magnitudes),
		record.Int("harm", "Magical harm", &s.Harm, 0, 100).Hinted("At level 1. It ignores armour."),
		record.Line("lasts", "Lasts", &s.Lasts, "an instant", "a round", "the scene", "until dawn"),
		record.Prose("effect", "Effect", &s.Effect),
		record.Line("reduced", "On a partial", &s.Reduced),
	)
}

// Summary gives the magnitude and its cost.
func (s *Spell) Summary() string { return sheet.Dotted(s.Magnitude.label(), s.Magnitude.cost()) }

// Design lays out a spell.
func (s *Spell) Design(builder sheet.Builder, page *sheet.Page) {
	read := builder.Read(s)
	facts := read.Facts("lasts", "reduced")
	if s.Harm > 0 {
		facts = append(read.Facts("harm"), facts...)
	}
	page.Subtitle = s.Summary()
	page.AddWide("Effect", read.Prose("effect"), facts)
}

// Cards gives the spell's card.
func (s *Spell) Cards(builder sheet.Builder) []sheet.Page {
	card := sheet.Page{Title: s.Name}
	s.Design(builder, &card)
	return []sheet.Page{card}
}
