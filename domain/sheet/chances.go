package sheet

import (
	"khatam/domain/calc"
	"khatam/domain/dice"
)

// ChanceTable gives each total its chance, and that of it or more. It leaves out the totals that are rarer than least.
func ChanceTable(chances []dice.Chance, least float64) Table {
	table, orMore := Table{Head: []string{"Total", "Exactly", "Or more"}}, 1.0
	for _, chance := range chances {
		if chance.P >= least {
			table.Row(Words(calc.Format(chance.Throw.Value)), Words(calc.Percent(chance.P)), Words(calc.Percent(orMore)))
		}
		orMore -= chance.P
	}
	return table
}
