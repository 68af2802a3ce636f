package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

// purse is the vis that a ritual draws on.
type purse struct {
	owner record.ID
	name  string
	vis   Vis
}

func purseField(at *record.ID) record.Field {
	return record.LinkTo("vis-from", "Vis taken from", at, visOwnerKeys...).Or("the sahir's own")
}

func purseOf(view record.View, from record.ID, who *actor) purse {
	if owner, found := record.Find[visOwner](view, cmp.Or(from, who.ID)); found {
		return purse{owner.Head().ID, owner.Head().Name, *owner.purse()}
	}
	return purse{}
}

func (p purse) review(wanted handful, objections *ritual.Findings) {
	for _, some := range wanted {
		if has := p.vis.pawns(some.Form); p.owner != "" && wanted.of(some.Form) > has {
			objections.Add("%s has %s of %s, and cannot spend %d.", p.name, calc.Count(has, "pawn"), some.Form, wanted.of(some.Form))
		}
	}
}

func (p purse) spend(r *ritual.Run, wanted handful, reason string) {
	r.Tally("vis-spent", float64(wanted.count()))
	r.Book(func(books *record.Books) { p.take(books, wanted, reason) })
}

func (p purse) take(books *record.Books, wanted handful, reason string) {
	if owner, found := books.Edit[visOwner](p.owner); found {
		for _, some := range wanted {
			owner.purse().spend(books, some, reason)
		}
	}
}

// ritualCost makes up the pawns that a ritual costs. What the GM has not named comes from the most
// plentiful vis that suits, once what is set aside has been left out.
func (p purse) ritualCost(naranj *Naranj, pawns int, named, aside handful) handful {
	cost := slices.Clone(named)
	spare := func(form Form) int { return p.vis.pawns(form) - aside.of(form) - cost.of(form) }
	suitable := slices.DeleteFunc(slices.Clone(visForms), func(form Form) bool { return !naranj.suits(form) })
	slices.Reverse(suitable) // so that Vim is taken where nothing else decides
	for wanted := pawns - cost.count(); wanted > 0; wanted = pawns - cost.count() {
		form := slices.MaxFunc(suitable, func(a, b Form) int { return spare(a) - spare(b) })
		if spare(form) > 0 {
			wanted = min(wanted, spare(form))
		}
		cost = append(cost, Pawns{form, wanted})
	}
	return cost
}
