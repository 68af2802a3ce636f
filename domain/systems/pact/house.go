package pact

import "khatam/domain/record"

// HouseKind holds the rulings that a table may decide otherwise.
var HouseKind = &record.Kind{
	Key: "pact-rules", Name: "Pact clock house rules", Plural: "Pact clock house rules", Single: true,
	About: "The supplement leans on a core book for its ladder. Set it here as your table plays it.",
	Blank: func() record.Record { return &House{Partial: 9, Full: 13, MissTicks: true} },
}

// House is the campaign's house rules.
type House struct {
	record.Header
	Partial, Full int
	MissTicks     bool
}

var _ record.Checker = (*House)(nil)

// Fields describes the house rules.
func (h *House) Fields() []record.Field {
	return record.Section("Casting",
		record.Int("partial", "Lowest total for a partial", &h.Partial, 1, 40).
			Hinted("Anything less misses. The default is 9."),
		record.Int("full", "Lowest total for a full result", &h.Full, 1, 40).Hinted("The default is 13."),
		record.Flag("miss-ticks", "A miss ticks the clock", &h.MissTicks).
			Hinted("By default the patron charges for the asking."),
	)
}

// Check refuses a ladder that is upside down.
func (h *House) Check(record.View) record.Problems {
	if h.Full < h.Partial {
		return record.Problems{{
			Path:    "full",
			Label:   "Lowest total for a full result",
			Message: "this cannot be below the total for a partial",
		}}
	}
	return nil
}

func houseOf(view record.View) *House { return record.Sole[*House](view, HouseKind) }
