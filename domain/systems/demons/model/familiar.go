package model

import (
	"fmt"
	"slices"

	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// FamiliarKind is the kind of the small demons that serve binders.
var FamiliarKind = &record.Kind{
	Key: FamiliarKey, Name: "Familiar", Plural: "Familiars", Playable: true,
	About: "A familiar is given by a demon under a pact. " +
		"In a summoning it acts jointly with its master, or as an Assistant.",
	Columns: []string{"dl", "willpower"},
	Blank: func() record.Record {
		return &Familiar{DL: 1, Alignment: "N/N", Level: 1, Willpower: 1, OldSpeech: KnowsOldSpeech}
	},
}

const maxFamiliarDL = 10

// Familiar is a small demon in a binder's service.
type Familiar struct {
	Adept
	Master  record.ID
	GivenBy record.ID
	Shape   string
	DL      int
}

var (
	_ Practitioner        = (*Familiar)(nil)
	_ rules.Deriver       = (*Familiar)(nil)
	_ rules.TimeDependent = (*Familiar)(nil)
	_ sheet.Designed      = (*Familiar)(nil)
	_ sheet.Summarised    = (*Familiar)(nil)
)

// Fields describes a familiar.
func (f *Familiar) Fields() []record.Field {
	return slices.Concat(
		record.Section("Familiar",
			record.LinkTo("master", "Master", &f.Master, BinderKey),
			record.LinkTo("given-by", "Given by", &f.GivenBy, LordKey, LesserKey),
			record.Line("form", "Form", &f.Shape),
			record.Int("dl", "Demon Level", &f.DL, 1, maxFamiliarDL),
			AlignmentField("Alignment", &f.Alignment),
		),
		f.powerFields(),
		record.FoldedSection("As an Assistant",
			record.Int("level", "Binder Level", &f.Level, 0, 1000),
			record.Grid("rituals", "Ritual Levels", &f.Rituals, 3).
				Hinted("An Assistant needs 2 in the demon's alignment."),
		),
		f.pastFields(),
	)
}

func (f *Familiar) Knows(alignment Alignment) int { return f.Rituals.of(alignment).OrInt(0) }

// Summary gives the familiar's level and form.
func (f *Familiar) Summary() string {
	return sheet.Dotted(fmt.Sprintf("DL %d", f.DL), f.Shape)
}

// Derived gives the figures that follow from the fields.
func (f *Familiar) Derived(record.View) []record.Field { return derivedOf(f) }

// Design lays out a familiar's sheet.
func (f *Familiar) Design(builder sheet.Builder, page *sheet.Page) {
	read := builder.Read(f)
	page.Notices = append(page.Notices, f.fateNotice(builder)...)
	page.Add("Service", read.Facts("master", "given-by", "form", "dl", "alignment"))
	page.Add("Will and power", f.powerFacts())
	if f.Rituals != (RitualLevels{}) {
		page.Add("As an Assistant", read.Facts("level"), ritualTable(f.Knows))
	}
	f.addPast(builder, page)
}
