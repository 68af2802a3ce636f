package model

import (
	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
)

// Actor is whoever rolls, read once for a plan. Anyone who is not a sahir is given as a sahir with no arts. Where the
// GM types numbers and chooses no record, it is a blank sahir.
type Actor struct {
	*Sahir
	House      *House
	treatments ars.Treatments
	Today      calendar.Date
	// ScenePlace is the place of the scene at the table, or nil.
	ScenePlace *ars.Place
}

// ActorOf reads someone who is about to roll.
func ActorOf(view record.View, id record.ID) *Actor { return actorFor(view, SheetOf(view, id)) }

// SheetOf reads a sahir. Anyone else is given as a sahir with no arts.
func SheetOf(view record.View, id record.ID) *Sahir {
	if sahir, found := record.Find[*Sahir](view, id); found {
		return sahir
	}
	return &Sahir{
		Person: *ars.SheetOf(view, id).Person, SummoningName: "Summoning art", Realm: ars.Magic, Unopened: true,
	}
}

func actorFor(view record.View, sahir *Sahir) *Actor {
	return &Actor{
		sahir, HouseOf(view), ars.TreatmentsOn(view, sahir.ID), view.Today(),
		record.Sole[*ars.ScenePlace](view, ars.ScenePlaceKind).Resolve(view),
	}
}

// Defense is an art's Magical Defense Bonus.
func (a *Actor) Defense(art Art) calc.Total {
	return a.House.defenseOf(a.Sahir, art)
}

// PrintedTotal is the total that the book prints beside a spell: Presence and the art.
func (a *Actor) PrintedTotal(art Art) calc.Total {
	return calc.Sum(a.ArtName(art)+" total", a.Characteristics.Term(ars.Presence), a.ArtTotal(art))
}

// SocialRollTerms gives what changes any social roll. Some beings are untroubled by The Gift.
func (a *Actor) SocialRollTerms(giftFelt bool) []calc.Total {
	return a.SocialTerms(a.Defense(Storytelling), giftFelt)
}

// Core gives the actor as an ars.Actor, for the rules that every character shares.
func (a *Actor) Core() ars.Actor {
	return ars.Actor{Person: &a.Person, Powers: a.Sahir, Treatments: a.treatments, Today: a.Today}
}

// Possesses reports whether someone has an art or a Virtue.
func (a *Actor) Possesses(name string) bool {
	art, isArt := a.ArtNamed(name)
	return a.Virtues.Has(name) || (isArt && a.HasArt(art))
}

// SubjectTotal is an art or an Ability as it is used.
func (a *Actor) SubjectTotal(subject string) calc.Total {
	if art, isArt := a.ArtNamed(subject); isArt {
		return a.ArtTotal(art)
	}
	return a.Skill(subject, ars.Occasion{})
}

// Ticking gives the actor with the Virtues and Flaws that the GM has said count this time.
func (a *Actor) Ticking(ticks ars.Ticks) *Actor {
	ticked := *a
	ticked.Sahir = new(*a.Sahir)
	ticked.Virtues = a.Virtues.Ticking(ticks)
	return &ticked
}
