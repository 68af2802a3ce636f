package wizardry

import (
	"cmp"
	"strings"

	"khatam/domain/record"
)

// Clause is a kind of Stricture.
type Clause string

// The six kinds.
const (
	Item        Clause = "item"
	Location    Clause = "location"
	Extension   Clause = "extension"
	Owner       Clause = "owner"
	Stipulation Clause = "stipulation"
	Constraint  Clause = "constraint"
)

var clauses = []record.Option{
	{Key: string(Item), Label: "Item"},
	{Key: string(Location), Label: "Location"},
	{Key: string(Extension), Label: "Extension"},
	{Key: string(Owner), Label: "Owner"},
	{Key: string(Stipulation), Label: "Stipulation"},
	{Key: string(Constraint), Label: "Constraint"},
}

// Extent is what an Extension extends.
type Extent string

const (
	duration Extent = "duration"
	radius   Extent = "range"
)

var extents = []record.Option{
	{Key: string(duration), Label: "Duration, ten times"}, {Key: string(radius), Label: "Range, ten times"},
}

// Stricture is a term beyond the Primes.
type Stricture struct {
	Clause   Clause
	Words    string
	Value    record.Optional
	Extends  Extent
	Consents bool
}

var _ record.Defaulter = (*Stricture)(nil)

// Default makes a stricture a Stipulation.
func (s *Stricture) Default() { s.Clause, s.Extends = Stipulation, duration }

// Fields describes a stricture.
func (s *Stricture) Fields() []record.Field {
	label := cmp.Or(
		map[Clause]string{
			Item: "The item", Location: "The place", Owner: "The owner",
			Stipulation: "You shall…", Constraint: "You shall never…",
		}[s.Clause],
		"Words",
	)
	return []record.Field{
		record.OneOf("kind", "Kind", &s.Clause, clauses),
		record.Line("words", label, &s.Words).Or(strings.ToLower(label)).When(s.Clause != Extension),
		record.OptionalInt("value", "Worth in lunars", &s.Value, 0, 1e9).
			Or("its worth in lunars").When(s.Clause == Item),
		record.OneOf("extends", "Extends", &s.Extends, extents).When(s.Clause == Extension),
		record.Flag("consents", "The owner consents", &s.Consents).When(s.Clause == Owner),
	}
}

func (s Stricture) anchors() bool { return s.Clause == Item || s.Clause == Location }

// gist is the stricture in a table.
func (s Stricture) gist() string {
	if s.Clause == Extension {
		return record.LabelOf(extents, s.Extends)
	}
	return s.Words
}
