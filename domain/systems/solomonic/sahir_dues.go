package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// matter is a due of a sahir's, with the records that it tells of.
type matter struct {
	// The due is numbered where another has the same date and words, since Press has only those to go by.
	rules.Due
	words  string
	action sheet.Action
	tells  []record.ID
}

// matters are the ends of bargains and of passing Flaws, the duties, the days that delayed spells manifest,
// and experience that is still to be spent.
func (s *Sahir) matters() (matters []matter) {
	seen := map[rules.Due]int{}
	add := func(date calendar.Date, words string, passing bool, do sheet.Action, tells ...record.ID) {
		if date != 0 {
			due := rules.Due{Date: date, What: words, Passing: passing}
			seen[due]++
			due.What = record.Nth(words, seen[due])
			matters = append(matters, matter{due, words, do, tells})
		}
	}
	for _, attendant := range s.Spirits {
		add(attendant.Until, "A spirit's service ends: "+cmp.Or(attendant.Terms, "no terms"), true,
			action("Bargain anew", bargainKey, "sahir", s.ID).With("spirit", string(attendant.Spirit)), attendant.Spirit)
	}
	names := s.dutyNames()
	for i, duty := range s.Duties {
		add(duty.Due, "A duty is owed: "+duty.What, false, action("Settle", dutyKey, "sahir", s.ID).With("duty", names[i]), duty.Spirit)
	}
	for _, effect := range s.Effects {
		add(effect.Manifests, effect.Name+" manifests", true, sheet.Action{}, effect.Naranj, effect.Spirit, effect.Target)
	}
	for _, virtue := range s.Virtues {
		add(virtue.Until, virtue.Name+" ends", true, sheet.Action{})
	}
	if s.Creation.Ongoing {
		add(rules.Undated, "Still being made", false, sheet.Action{})
	}
	return matters
}

// Dues gives the date of each matter.
func (s *Sahir) Dues() (dues []rules.Due) {
	for _, matter := range s.matters() {
		dues = append(dues, matter.Due)
	}
	return dues
}

// DescribeDue gives a matter its action, and names its spirit.
func (s *Sahir) DescribeDue(view record.View, pressed *rules.AgendaItem) {
	matters := s.matters()
	i := slices.IndexFunc(matters, func(m matter) bool { return m.Date == pressed.Date && m.What == pressed.What })
	if i < 0 {
		return
	}
	players := sheet.Builder{View: view, Audience: sheet.Players}
	pressed.Action, pressed.Public = matters[i].action, !slices.ContainsFunc(matters[i].tells, func(id record.ID) bool { return !players.Knows(id) })
	if tells := matters[i].tells; len(tells) == 1 && tells[0] != "" {
		pressed.What = matters[i].words + " (" + record.NameOf(view, tells[0]) + ")"
	}
	if pressed.Edit = pressed.Date == rules.Undated; pressed.Edit {
		pressed.What += ", with " + calc.Format(s.budget(view).left().Value) + " experience unspent"
	}
}
