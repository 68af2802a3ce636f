package arsmagica

import (
	"slices"

	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

// Actor is whoever rolls or studies, read once for a plan. A spirit is given as a person with no Powers. Where the GM
// types numbers and chooses no record, it is a blank person.
type Actor struct {
	*Person
	Powers
	Treatments Treatments
	Today      calendar.Date
}

// SheetOf reads someone, without the treatments that are at work on them.
func SheetOf(view record.View, id record.ID) Actor {
	who := Actor{Person: &Person{Name: nobodyName}, Powers: Mundane{}, Today: view.Today()}
	switch rec, _ := view.Get(id); rec := rec.(type) {
	case Mortal:
		who.Person, who.Powers = rec.AsPerson(), rec
	case AnyBeing:
		who.Being = *rec.AsBeing()
	}
	return who
}

// ActorOf reads someone who is about to roll.
func ActorOf(view record.View, id record.ID) Actor {
	who := SheetOf(view, id)
	who.Treatments = TreatmentsOn(view, who.ID)
	return who
}

// Sense is the Skill in an Ability, or the score that magic grants in its place if that is higher.
func (a Actor) Sense(name string, on Occasion) calc.Total {
	skill := a.Skill(name, on)
	if granted := a.Granted(name, a.Today); granted.Value > skill.Value {
		return granted
	}
	return skill
}

// BotchDice adds the terms to the one die that any stress roll has.
func BotchDice(terms ...calc.Total) calc.Total {
	return calc.Sum("Botch dice", append([]calc.Total{calc.Term("Any stress roll", 1)}, terms...)...)
}

const untrainedBotchDice = 3

// BotchDice is those of a plain roll. An actor with no record counts as trained.
func (a Actor) BotchDice(with Characteristic, ability string, more ...calc.Total) calc.Total {
	if ability != "" && a.Untrained(ability) {
		more = append(slices.Clip(more), calc.Term("Untrained in "+ability, untrainedBotchDice))
	}
	return a.Virtues.On(catalogue.BotchDice, with.Name(), ability).Apply(BotchDice(more...))
}

// Untrained reports whether someone on record has no experience in an Ability, and no magic in its place.
func (a Actor) Untrained(ability string) bool {
	return a.OnRecord() && !a.Trained(ability) && a.Sense(ability, Occasion{}).Value <= 0
}

// Ticking gives the actor with the Virtues and Flaws that the GM has said count this time.
func (a Actor) Ticking(ticks Ticks) Actor {
	a.Person = new(*a.Person)
	a.Virtues = a.Virtues.Ticking(ticks)
	return a
}

// Review objects to anyone who is in no state to act.
func (a Actor) Review(objections *ritual.Findings) {
	if state := a.Helpless(); state != "" {
		objections.Add("%s is %s.", a.Name, state)
	}
	if where := a.Absence(); where != "" {
		objections.Add("%s is %s.", a.Name, where)
	}
}

// SheetOfPerson is SheetOf for a record that is in hand, and may not be saved.
func SheetOfPerson(who Mortal, view record.View) Actor {
	return Actor{Person: who.AsPerson(), Powers: who, Today: view.Today()}
}
