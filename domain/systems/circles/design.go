package circles

import (
	"fmt"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// DesignKind is the kind of the circles that can be learnt.
var DesignKind = &record.Kind{
	Key: designKey, Name: "Circle", Plural: "Circles",
	About:   "A circle as it is learnt: what it calls, what it costs and what goes in it. The library has all 22.",
	Columns: []string{"calls", "ppe"},
	Blank:   func() record.Record { return &Design{Calls: lesserBeings, PPE: usualPPE} },
}

// usualPPE is what a circle takes to draw, unless its record says otherwise.
const usualPPE = 100

// Purpose is what a circle calls.
type Purpose string

const (
	lesserBeings  Purpose = "lesser"
	greaterBeings Purpose = "greater"
	eitherBeings  Purpose = "either"
	forces        Purpose = "forces"
	pawns         Purpose = "pawn"
)

var purposes = []record.Option{
	{Key: string(lesserBeings), Label: "Lesser beings"},
	{Key: string(greaterBeings), Label: "Greater beings"},
	{Key: string(eitherBeings), Label: "Lesser or greater beings"},
	{Key: string(forces), Label: "Elemental forces"},
	{Key: string(pawns), Label: "A pawn"},
}

// action starts the procedure that uses a circle of this purpose.
func (p Purpose) action() sheet.Action {
	switch p {
	case forces:
		return sheet.Action{Label: "Call the elements", Procedure: forcesKey}
	case pawns:
		return sheet.Action{Label: "Summon a pawn", Procedure: pawnKey}
	}
	return sheet.Action{Label: "Summon", Procedure: summonKey}
}

// Design is a circle as it is learnt.
type Design struct {
	record.Header
	Calls               Purpose
	Quarry              string
	Elemental, Mindless bool
	PPE                 int
	Medium, Sacrifice   string
	Components          []Component
}

var (
	_ sheet.Designed   = (*Design)(nil)
	_ sheet.Summarised = (*Design)(nil)
)

// Component is something that lies in a circle.
type Component struct{ What string }

// Fields describes a component.
func (c *Component) Fields() []record.Field {
	return []record.Field{record.Line("what", "Component", &c.What)}
}

// Fields describes a circle.
func (d *Design) Fields() []record.Field {
	return record.Section("Circle",
		record.OneOf("calls", "Calls", &d.Calls, purposes),
		record.Line("quarry", "What answers", &d.Quarry),
		record.Flag("elemental", "They are elementals", &d.Elemental),
		record.Flag("mindless", "They are not intelligent", &d.Mindless),
		record.Int("ppe", "P.P.E. to draw", &d.PPE, 0, maxPPE),
		record.Line("medium", "Drawn in", &d.Medium),
		record.Line("sacrifice", "Sacrifice", &d.Sacrifice),
		record.Rows("components", "Components", "component", &d.Components),
	)
}

// Summary gives what it calls and its cost.
func (d *Design) Summary() string {
	return fmt.Sprintf("%s · %d P.P.E.", record.LabelOf(purposes, d.Calls), d.PPE)
}

// Design lays out a circle.
func (d *Design) Design(builder sheet.Builder, page *sheet.Page) {
	read := builder.Read(d)
	page.Add("The circle", read.Facts("quarry", "ppe", "medium", "sacrifice"))
	page.Add("Components", read.Table("components"))
	switch d.Calls {
	case forces:
		page.AddWide("Effects", sheet.Prose{Text: sheet.Sentence(sheet.Listed(effects))})
	case pawns:
		var table sheet.Table
		for _, use := range pawnUses {
			table.Row(sheet.Words(use.Label), sheet.Words(pawnMeanings[Use(use.Key)]).In(sheet.Faint))
		}
		page.AddWide("Its three uses", table)
	}
}

func designOf(view record.View, id record.ID) *Design {
	return record.FindOr[*Design](view, id, DesignKind, "a circle")
}
