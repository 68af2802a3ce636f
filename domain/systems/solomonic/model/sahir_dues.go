package model

import (
	"cmp"

	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// dueItems adds the ends of bargains, the duties and the days that delayed spells manifest.
func (s *Sahir) dueItems() ars.DueItems {
	items := s.DueItems()
	for _, attendant := range s.Spirits {
		items.Add(attendant.Until, "A spirit's service ends: "+cmp.Or(attendant.Terms, "no terms"), true,
			ars.ActionFor("Bargain anew", BargainKey, "sahir", s.ID).With("spirit", string(attendant.Spirit)),
			attendant.Spirit)
	}
	names := s.DutyNames()
	for i, duty := range s.Duties {
		items.Add(duty.Due, "A duty is owed: "+duty.What, false,
			ars.ActionFor("Settle", DutyKey, "sahir", s.ID).With("duty", names[i]), duty.Spirit)
	}
	for _, effect := range s.Effects {
		items.Add(effect.Manifests, effect.Name+" manifests", true, sheet.Action{}, "")
	}
	return items
}

// Dues gives the date of each item.
func (s *Sahir) Dues() []rules.Due { return s.dueItems().Dues() }

// DescribeDue gives an item its action, and names its spirit.
func (s *Sahir) DescribeDue(view record.View, item *rules.AgendaItem) {
	if s.dueItems().Describe(view, item); item.Edit {
		item.What += ", with " + calc.Format(s.guide(view).Left().Value) + " experience unspent"
	}
}
