package model

import (
	"cmp"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// dueItem is a due of a sahir's, with the spirit that it is about.
type dueItem struct {
	// The due's words are numbered where another has the same date and words, since DescribeDue finds it by those.
	rules.Due
	words  string
	action sheet.Action
	spirit record.ID
}

// dueItems are the ends of bargains and of passing Flaws, the duties, the days that delayed spells manifest,
// and experience that is still to be spent.
func (s *Sahir) dueItems() (items []dueItem) {
	seen := map[rules.Due]int{}
	add := func(date calendar.Date, words string, passing bool, do sheet.Action, spirit record.ID) {
		if date != 0 {
			due := rules.Due{Date: date, What: words, Passing: passing}
			seen[due]++
			due.What = record.Nth(words, seen[due])
			items = append(items, dueItem{due, words, do, spirit})
		}
	}
	for _, attendant := range s.Spirits {
		add(attendant.Until, "A spirit's service ends: "+cmp.Or(attendant.Terms, "no terms"), true,
			ars.ActionFor("Bargain anew", BargainKey, "sahir", s.ID).With("spirit", string(attendant.Spirit)),
			attendant.Spirit)
	}
	names := s.DutyNames()
	for i, duty := range s.Duties {
		add(duty.Due, "A duty is owed: "+duty.What, false,
			ars.ActionFor("Settle", DutyKey, "sahir", s.ID).With("duty", names[i]), duty.Spirit)
	}
	for _, effect := range s.Effects {
		add(effect.Manifests, effect.Name+" manifests", true, sheet.Action{}, "")
	}
	for _, virtue := range s.Virtues {
		add(virtue.Until, virtue.Name+" ends", true, sheet.Action{}, "")
	}
	if s.Creation.Ongoing {
		add(rules.Undated, "Still being made", false, sheet.Action{}, "")
	}
	return items
}

// Dues gives the date of each item.
func (s *Sahir) Dues() (dues []rules.Due) {
	for _, item := range s.dueItems() {
		dues = append(dues, item.Due)
	}
	return dues
}

// DescribeDue gives an item its action, and names its spirit.
func (s *Sahir) DescribeDue(view record.View, agendaItem *rules.AgendaItem) {
	items := s.dueItems()
	i := slices.IndexFunc(items, func(item dueItem) bool {
		return item.Date == agendaItem.Date && item.What == agendaItem.What
	})
	if i < 0 {
		return
	}
	agendaItem.Action = items[i].action
	if spirit := items[i].spirit; spirit != "" {
		agendaItem.What = items[i].words + " (" + record.NameOf(view, spirit) + ")"
	}
	if agendaItem.Edit = agendaItem.Date == rules.Undated; agendaItem.Edit {
		agendaItem.What += ", with " + calc.Format(creationGuide{s}.budget(view).left().Value) + " experience unspent"
	}
}
