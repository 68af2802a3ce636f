package solomonic

import (
	"slices"

	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

// actor is whoever rolls, read once for a plan. Anyone who is no sahir stands in as one with no arts,
// and plain numbers as one with nothing at all.
type actor struct {
	*Sahir
	house      *House
	treatments treatments
	today      calendar.Date
	// here is the place of the scene at the table, or nil.
	here *Place
}

func actorOf(view record.View, id record.ID) *actor { return actorFor(view, sheetOf(view, id)) }

func sheetOf(view record.View, id record.ID) *Sahir {
	rec, _ := view.Get(id)
	if sahir, ok := rec.(*Sahir); ok {
		return sahir
	}
	sahir := &Sahir{Calling: "Summoning art", Realm: Magic, Unopened: true}
	sahir.Name = "the sahir"
	switch rec := rec.(type) {
	case *Character:
		sahir.Person = rec.Person
	case *Spirit:
		sahir.Being = rec.Being
	}
	return sahir
}

func actorFor(view record.View, sahir *Sahir) *actor {
	return &actor{sahir, houseOf(view), treatmentsOn(view, sahir.ID), view.Today(), record.Sole[*Backdrop](view, BackdropKind).place(view)}
}

// real reports whether there is a record behind the actor.
func (a *actor) real() bool { return a.ID != "" }

// defense is an art's Magical Defense Bonus.
func (a *actor) defense(art Art) calc.Total {
	return calc.Term(art.name()+" defense bonus", a.house.Defense.fifths(a.score(art)))
}

// printed is the total that the book prints beside a spell: Presence and the art.
func (a *actor) printed(art Art) calc.Total {
	return calc.Sum(a.artName(art)+" total", a.Characteristics.term(Presence), a.art(art))
}

// social gives what changes any social roll. Some beings are untroubled by The Gift.
func (a *actor) social(giftFelt bool) []calc.Total {
	terms := append(a.Virtues.modifiers(socialRolls), a.defense(Storytelling), calc.Term("From Fatra Bayna", a.Social))
	if giftFelt {
		terms = append(terms, a.giftPenalty())
	}
	return terms
}

// sense is an Ability as it is used. An active Travel ritual stands in for the two supernatural senses.
func (a *actor) sense(name string, on occasion) calc.Total {
	skill := a.skill(name, on)
	if slices.Contains([]string{"second sight", "magic sensitivity"}, plain(name)) {
		for _, effect := range a.Effects {
			if granted := calc.Term(name, magnitude(effect.Level)); effect.Art == Travel && effect.working(a.today) && granted.Value > skill.Value {
				skill = granted.Noted("from " + effect.Name)
			}
		}
	}
	return skill
}

// botchDice is 1 and the terms.
func botchDice(terms ...calc.Total) calc.Total {
	return calc.Sum("Botch dice", append([]calc.Total{calc.Term("Any stress roll", 1)}, terms...)...)
}

// untrained is the botch dice for having no score in an Ability. Plain numbers are taken as trained.
func (a *actor) untrained(ability string) calc.Total {
	if found := a.ability(ability); !a.real() || a.sense(ability, occasion{}).Value > 0 || (found != nil && len(found.Experience) > 0) {
		return calc.Total{}
	}
	return calc.Term("Untrained in "+ability, 3)
}

// review objects to anyone who is in no state to act.
func (a *actor) review(objections *ritual.Findings) {
	if state := a.helpless(); state != "" {
		objections.Add("%s is %s.", a.Name, state)
	}
	if a.Bayna != "" {
		objections.Add("%s is in Bayna.", a.Name)
	}
}
