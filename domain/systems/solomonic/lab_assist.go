package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/rules"
)

func assistLeader(s *stint, t *Task) chore {
	leader, lead := s.actor(t.With), s.stintOf(t.With)
	cell := s.cellFor(t.With)
	switch {
	case cell == nil || activityOf(cell.activity()).family != labFamily:
		s.objections.Add("%s has no lab work planned this season.", leader.Name)
	case lead != nil && lead.left:
		s.objections.Add("The work of %s is left undecided.", leader.Name)
	}
	if lead == nil && len(s.objections) > 0 {
		return chore{}
	} else if lead == nil { // the leader's season was booked on time
		lead = &stint{turn: s.turn, cell: cell, who: leader, result: cell.Result}
		lead.prepare(activityOf(cell.activity()))
	}
	return chore{exposure: lead.sharedExposure(s.who), do: func() report {
		s.result.Total = lead.result.Total
		return report{line: lead.result.Line, text: cmp.Or(lead.result.Title, "No work") + ", as an assistant.", secret: slices.ContainsFunc(lead.reports, func(r report) bool { return r.secret })}
	}}
}

// sharedExposure is the art of the stint's lab work, for an assistant who has it.
func (s *stint) sharedExposure(helper *actor) string {
	if s.art != "" && helper.opened(s.art) {
		return helper.artName(s.art)
	}
	return ""
}

// assistants are those whose plan is to help, and who are there for long enough.
func (s *stint) assistants() (helpers []*actor) {
	for _, cell := range s.cells[s.season] {
		if cell.State != rules.CellHistory && cell.activity() == assist && cell.Tasks[0].With == s.who.ID && cell.Who != s.who.ID {
			if helper := s.actor(cell.Who); s.house.takesPart(s.missed(cell.Who)) && helper.helpless() == "" {
				helpers = append(helpers, helper)
			}
		}
	}
	return helpers
}
