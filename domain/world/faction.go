package world

import (
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// FactionKind is the kind of the groups that people belong to.
var FactionKind = &record.Kind{
	Key: FactionKey, Name: "Faction", Plural: "Factions", Icon: record.FactionIcon,
	About:   "A group with aims of its own: a guild, a cult, a clan. Its page lists the people who belong to it.",
	Columns: []string{"type"},
	Blank:   func() record.Record { return &Faction{} },
}

// Faction is a group of people.
type Faction struct {
	record.Header
	Type          string
	Leader, Place record.ID
	Wants         string
}

var (
	_ sheet.Designed   = (*Faction)(nil)
	_ sheet.Summarised = (*Faction)(nil)
	_ sheet.Gathering  = (*Faction)(nil)
)

// Fields describes a faction.
func (f *Faction) Fields() []record.Field {
	return record.Section("Faction",
		record.Line("type", "Type", &f.Type).Or("such as guild"),
		record.LinkTo("leader", "Led by", &f.Leader),
		record.LinkTo("place", "Based in", &f.Place, PlaceKey),
		record.Line("wants", "Wants", &f.Wants).Concealed(),
	)
}

// Summary gives the type.
func (f *Faction) Summary() string { return f.Type }

// Gathers says that the page lists people.
func (*Faction) Gathers() []string { return []string{PersonKey} }

// Design adds the members.
func (f *Faction) Design(builder sheet.Builder, page *sheet.Page) {
	page.Add("Faction", builder.Read(f).Facts("type", "leader", "place", "wants"))
	page.Add("Members", builder.Roster(linking(builder, f.ID, PersonKey, func(p *Person) bool {
		return p.Faction == f.ID
	})))
}
