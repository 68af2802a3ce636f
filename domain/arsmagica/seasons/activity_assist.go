package seasons

import (
	"cmp"
	"slices"

	"khatam/domain/record"
	"khatam/domain/rules"
)

func assistLeader(s *CharacterTurn, t *Task) Work {
	leader, lead := s.actor(t.With), s.TurnOf(t.With)
	cell := s.CellFor(t.With)
	switch {
	case cell == nil || ActivityOf(cell.Activity()).Family != LabFamily:
		s.Objections.Add("%s has no lab work planned this season.", leader.Name)
	case lead != nil && lead.Undecided:
		s.Objections.Add("The work of %s is left undecided.", leader.Name)
	}
	if lead == nil && len(s.Objections) > 0 {
		return Work{}
	} else if lead == nil { // the leader's season was booked on time
		lead = s.Begin(cell)
		lead.Result = cell.Result
		lead.prepare(ActivityOf(cell.Activity()))
	}
	var exposure string
	if lead.SharedExposure != nil {
		exposure = lead.SharedExposure(s.Who.ID)
	}
	return Work{Exposure: exposure, Do: func() Report {
		s.Result.Total = lead.Result.Total
		return Report{Line: lead.Result.Line, Text: cmp.Or(lead.Result.Title, "No work") +
			", as an assistant.", Secret: slices.ContainsFunc(lead.reports, func(r Report) bool { return r.Secret })}
	}}
}

// Assistants are those whose plan is to help, and who are there for long enough.
func (s *CharacterTurn) Assistants() (helpers []record.ID) {
	for _, cell := range s.cells[s.Season] {
		if cell.State != rules.CellHistory && cell.Activity() == Assist &&
			cell.Tasks[0].With == s.Who.ID && cell.Who != s.Who.ID {
			if s.House.TakesPart(s.Missed(cell.Who)) && s.actor(cell.Who).Helpless() == "" {
				helpers = append(helpers, cell.Who)
			}
		}
	}
	return helpers
}
