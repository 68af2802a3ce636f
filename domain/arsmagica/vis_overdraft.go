package arsmagica

import (
	"slices"

	"khatam/domain/calc"
	"khatam/domain/rules"
)

var (
	_ rules.Overdrawer = (*Person)(nil)
	_ rules.Overdrawer = (*VisStore)(nil)
)

// CoverOverdraft posts in the vis that was spent twice.
func (p *Person) CoverOverdraft() []string { return p.Vis.cover() }

// CoverOverdraft posts in the vis that was spent twice.
func (s *VisStore) CoverOverdraft() []string { return s.Vis.cover() }

// cover posts the pawns in as Spend does those that the GM allows, beside the last that were spent.
func (v *Vis) cover() (lacking []string) {
	for _, form := range VisForms {
		for _, entry := range slices.Backward(*v) {
			if entry.Form != form || entry.Pawns >= 0 {
				continue
			}
			if entry.Pawns = -v.Count(form); entry.Pawns > 0 {
				entry.Reason = "Spent in both copies of the campaign"
				*v = append(*v, entry)
				lacking = append(lacking, calc.Count(entry.Pawns, "pawn")+" of "+string(form))
			}
			break
		}
	}
	return lacking
}
