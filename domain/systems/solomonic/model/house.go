package model

import (
	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/record"
)

// HouseKind holds the rulings that a table may decide otherwise.
var HouseKind = &record.Kind{
	Key: ars.HouseKey, Name: "Solomonic house rules", Plural: "Solomonic house rules", Single: true,
	About: "Where the books are silent or can be read two ways, your table decides.",
	Blank: func() record.Record {
		return &House{
			VisBotches: true, Fatigue: down, Defense: down, WeakMight: 10,
			HouseRules: ars.DefaultHouseRules,
		}
	},
}

// Rounding is which way a division goes.
type Rounding string

const (
	down Rounding = "down"
	up   Rounding = "up"
)

// Fifths divides by 5, and rounds this way.
func (r Rounding) Fifths(n int) int {
	if r == up {
		return ars.Magnitude(n)
	}
	return n / 5
}

// House is the campaign's house rules.
type House struct {
	record.Header
	ars.HouseRules
	VisBotches       bool
	Fatigue, Defense Rounding
	WeakMight        int
}

var _ ars.HouseRecord = (*House)(nil)

// Fields describes the house rules.
func (h *House) Fields() []record.Field {
	return append(
		record.Section("At the table",
			record.Flag("vis-botches", "Each pawn of vis used adds a botch die", &h.VisBotches).
				Hinted("As it does for magi. By default it does."),
			record.OneOf("fatigue", "A missed casting costs a Fatigue level", &h.Fatigue, []record.Option{
				{Key: string(down), Label: "For each full 5 missed"},
				{Key: string(up), Label: "For each 5 or part of 5"},
			}).Hinted("By default a miss by 4 costs Summoning Strength and no fatigue."),
			record.OneOf("defense", "A Magical Defense Bonus is the art ÷ 5", &h.Defense, []record.Option{
				{Key: string(down), Label: "Rounded down"}, {Key: string(up), Label: "Rounded up"},
			}).Hinted("Puissant never counts toward it. The default is down."),
			record.Int("weak-might", "A jinni is weak up to Might", &h.WeakMight, 0, ars.MaxMight).
				Hinted("Offending a weak one brings Supernatural Nuisance, and a stronger one Plagued by Jinni. "+
					"The default is 10."),
		),
		h.SeasonFields()...,
	)
}

func HouseOf(view record.View) *House { return record.Sole[*House](view, HouseKind) }

// defenseOf is the Magical Defense Bonus of a sahir's art.
func (h *House) defenseOf(sahir *Sahir, art Art) calc.Total {
	return calc.Term(art.Name()+" defense bonus", h.Defense.Fifths(sahir.Score(art)))
}

// AgingTerms is what a sahir's arts take off an Aging roll.
func (h *House) AgingTerms(sahir *Sahir) []calc.Total {
	return []calc.Total{h.defenseOf(sahir, Alchemy).Negated(), h.defenseOf(sahir, Physic).Negated()}
}
