package circles

import "khatam/domain/record"

// HouseKind holds the rulings that a table may decide otherwise.
var HouseKind = &record.Kind{
	Key: "circles-rules", Name: "Circles house rules", Plural: "Circles house rules", Single: true,
	About: "Where the source is silent, your table decides.",
	Blank: func() record.Record { return &House{Overnight: true} },
}

// House is the campaign's house rules.
type House struct {
	record.Header
	NaturalTwenty, Overnight bool
}

// Fields describes the house rules.
func (h *House) Fields() []record.Field {
	return record.Section("Circles",
		record.Flag("natural-20", "A natural 20 always saves", &h.NaturalTwenty).
			Hinted("In a battle of wills. By default it is a number like any other."),
		record.Flag("overnight", "P.P.E. returns overnight", &h.Overnight).
			Hinted("By default it is full again whenever the date moves on."),
	)
}

func houseOf(view record.View) *House { return record.Sole[*House](view, HouseKind) }
