package model

import (
	"khatam/domain/record"
	"khatam/domain/rules"
)

var _ rules.Usable = (*Grimoire)(nil)

// OpenTo opens a grimoire to its keeper.
func (g *Grimoire) OpenTo(view record.View, who record.ID) (string, bool) {
	return record.NameOf(view, g.Owner), g.Owner == who
}
