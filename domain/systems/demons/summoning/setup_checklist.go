package summoning

import (
	"slices"

	"khatam/domain/record"
	"khatam/domain/systems/demons/model"
)

// ChecklistItem is one line of the checklist.
type ChecklistItem struct {
	model.Requisite
	Ready bool
	// From is the demon or chamber that the line was copied from.
	From record.ID
}

// Fields describes a line of the checklist.
func (t *ChecklistItem) Fields() []record.Field {
	fields := t.Requisite.Fields()
	if t.From != "" {
		// A copied line is only ticked here; it is edited on its record.
		return []record.Field{
			fields[0].When(false), fields[1].When(false),
			record.Flag("ready", t.What+" ("+string(t.Purpose)+")", &t.Ready), record.Kept("from", "From", &t.From),
		}
	}
	return append(fields, record.Flag("ready", "Ready", &t.Ready), record.Kept("from", "From", &t.From))
}

// Adapt keeps the checklist in step with the chosen demons and chamber.
func (s *Setup) Adapt(view record.View) {
	var wanted []ChecklistItem
	for _, call := range s.calls() {
		if demon, found := record.Find[*model.Demon](view, call.Demon); found {
			for _, requisite := range demon.Materials {
				wanted = append(wanted, ChecklistItem{Requisite: requisite, From: demon.ID})
			}
		}
	}
	if chamber, _ := s.premises(view); chamber != nil {
		for _, line := range chamber.Defences {
			wanted = append(wanted, ChecklistItem{
				model.Requisite{What: line.Text, Purpose: model.Defence}, true, chamber.ID,
			})
		}
	}
	among := func(ticks []ChecklistItem, tick ChecklistItem) bool {
		return slices.ContainsFunc(ticks, func(t ChecklistItem) bool {
			return t.From == tick.From && t.Requisite == tick.Requisite
		})
	}
	s.Checklist = slices.DeleteFunc(s.Checklist, func(t ChecklistItem) bool {
		return t.From != "" && !among(wanted, t)
	})
	for _, tick := range wanted {
		if !among(s.Checklist, tick) {
			s.Checklist = append(s.Checklist, tick)
		}
	}
}
