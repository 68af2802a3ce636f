package solomonic

import "khatam/domain/record"

// HouseKind holds the rulings that a table may decide otherwise.
var HouseKind = &record.Kind{
	Key: "solomonic-rules", Name: "Solomonic house rules", Plural: "Solomonic house rules", Single: true,
	About: "Where the books are silent or can be read two ways, your table decides.",
	Blank: func() record.Record { return &House{VisBotches: true, Fatigue: down, Defense: down, WeakMight: 10} },
}

// Rounding is which way a division goes.
type Rounding string

const (
	down Rounding = "down"
	up   Rounding = "up"
)

func (r Rounding) fifths(n int) int {
	if r == up {
		return magnitude(n)
	}
	return n / 5
}

// House is the campaign's house rules.
type House struct {
	record.Header
	VisBotches       bool
	Fatigue, Defense Rounding
	WeakMight        int
}

// Fields describes the house rules.
func (h *House) Fields() []record.Field {
	return record.Section("At the table",
		record.Flag("vis-botches", "Each pawn of vis used adds a botch die", &h.VisBotches).Hinted("As it does for magi. By default it does."),
		record.OneOf("fatigue", "A missed casting costs a Fatigue level", &h.Fatigue, []record.Option{
			{Key: string(down), Label: "For each full 5 missed"}, {Key: string(up), Label: "For each 5 or part of 5"},
		}).Hinted("By default a miss by 4 costs Summoning Strength and no fatigue."),
		record.OneOf("defense", "A Magical Defense Bonus is the art ÷ 5", &h.Defense, []record.Option{
			{Key: string(down), Label: "Rounded down"}, {Key: string(up), Label: "Rounded up"},
		}).Hinted("Puissant never counts toward it. The default is down."),
		record.Int("weak-might", "A jinni is weak up to Might", &h.WeakMight, 0, maxMight).
			Hinted("Offending a weak one brings Supernatural Nuisance, and a stronger one Plagued by Jinni. The default is 10."),
	)
}

func houseOf(view record.View) *House { return record.Sole[*House](view, HouseKind) }
