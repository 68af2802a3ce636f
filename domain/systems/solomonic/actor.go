package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

// actor is whoever rolls, read once for a plan. Anyone who is no sahir stands in as one with no arts,
// and plain numbers as one with nothing at all.
type actor struct {
	*Sahir
	house *House
	wards wards
	today calendar.Date
}

func actorOf(view record.View, id record.ID) *actor {
	sahir := &Sahir{Calling: "Summoning art", Realm: Magic}
	sahir.Name = "the sahir"
	switch rec, _ := view.Get(id); rec := rec.(type) {
	case *Sahir:
		sahir = rec
	case *Character:
		sahir.Person = rec.Person
	case *Spirit:
		sahir.Being = rec.Being
	}
	return actorFor(view, sahir)
}

func actorFor(view record.View, sahir *Sahir) *actor {
	return &actor{sahir, houseOf(view), wardsOn(view, sahir.ID), view.Today()}
}

// real reports whether there is a record behind the actor.
func (a *actor) real() bool { return a.ID != "" }

// defense is an art's Magical Defense Bonus.
func (a *actor) defense(art Art) reckon.Total {
	return reckon.Term(art.name()+" defense bonus", a.house.Defense.fifths(a.score(art)))
}

// printed is the total that the book prints beside a spell: Presence and the art.
func (a *actor) printed(art Art) reckon.Total {
	return reckon.Sum(a.artName(art)+" total", a.Characteristics.term(Presence), a.art(art))
}

// social gives what changes any social roll. Some beings are untroubled by The Gift.
func (a *actor) social(giftFelt bool) []reckon.Total {
	terms := append(a.Virtues.modifiers(socialRolls), a.defense(Storytelling), reckon.Term("From Fatra Bayna", a.Social))
	if giftFelt {
		terms = append(terms, a.giftPenalty())
	}
	return terms
}

// sense is an Ability as it is used. An active Travel ritual stands in for the two supernatural senses.
func (a *actor) sense(name string, on occasion) reckon.Total {
	skill := a.skill(name, on)
	if slices.Contains([]string{"second sight", "magic sensitivity"}, plain(name)) {
		for _, effect := range a.Effects {
			if granted := reckon.Term(name, magnitude(effect.Level)); effect.Art == Travel && effect.working(a.today) && granted.Value > skill.Value {
				skill = granted.Noted("from " + effect.Name)
			}
		}
	}
	return skill
}

// botchDice is 1 and the terms, and never below 0.
func botchDice(terms ...reckon.Total) reckon.Total {
	return reckon.Sum("Botch dice", append([]reckon.Total{reckon.Term("Any stress roll", 1)}, terms...)...)
}

// untrained is the botch dice for having no score in an Ability. Plain numbers are taken as trained.
func (a *actor) untrained(ability string) reckon.Total {
	if found := a.ability(ability); !a.real() || a.sense(ability, occasion{}).Value > 0 || (found != nil && len(found.Experience) > 0) {
		return reckon.Total{}
	}
	return reckon.Term("Untrained in "+ability, 3)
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

// typed is a term from the records, unless the GM has typed a figure in its place.
func typed(figure record.Optional, term reckon.Total) reckon.Total {
	if figure.Set {
		return reckon.Term(term.Label, figure.Value)
	}
	return term
}

// plainField is a figure that a record would otherwise give. It shows only while there is no record.
func plainField(key, label string, at *record.Optional, from record.ID, lowest, highest float64) record.Field {
	return record.OptionalInt(key, label, at, lowest, highest).Or("0").When(from == "" || at.Set)
}

func scoreField(key, label string, at *record.Optional, from record.ID) record.Field {
	return plainField(key, label, at, from, -1000, 1000)
}

func sahirField(at *record.ID) record.Field {
	return record.LinkTo("sahir", "Sahir", at, sahirKey).Or("none: type the numbers")
}

// Setting is where magic is worked.
type Setting struct {
	Place     record.ID
	Aura      record.Optional
	BotchDice record.Optional
}

func (s *Setting) fields(sahir record.ID) []record.Field {
	aura, dice := "by the place", "by the rules"
	if sahir == "" && s.Place == "" {
		aura, dice = "0", "1"
	}
	return []record.Field{
		record.LinkTo("place", "Place", &s.Place, placeKey).Or("where the sahir usually is"),
		record.OptionalInt("aura", "Aura modifier", &s.Aura, -100, 100).Or(aura),
		record.OptionalInt("botch-dice", "Botch dice", &s.BotchDice, 0, maxBotchDice).Or(dice),
	}
}

const maxBotchDice = 300

// site is a Setting as it bears on one sahir.
type site struct {
	Setting
	place *Place
	// modifier and foreign are what the aura adds to the sahir's totals and botch dice.
	modifier, foreign reckon.Total
}

func (s Setting) siteFor(view record.View, who *actor) site {
	place, found := record.Find[*Place](view, cmp.Or(s.Place, who.Place))
	if !found {
		place = &Place{}
	}
	modifier, foreign := place.Aura.modifier(who.Realm), place.Aura.botchDice(who.Realm)
	if who.Virtues.has(yatuMagic) {
		modifier = max(modifier, place.Aura.modifier(Magic), place.Aura.modifier(Faerie))
		foreign = min(foreign, place.Aura.botchDice(Magic), place.Aura.botchDice(Faerie))
	}
	return site{s, place, typed(s.Aura, reckon.Term("Aura", modifier).Noted(place.Name)), reckon.Term("Foreign aura", foreign)}
}

// magicalBotch is the botch dice of a spell or a summoning.
func (s site) magicalBotch(who *actor, pawns int, more ...reckon.Total) reckon.Total {
	if !who.house.VisBotches {
		pawns = 0
	}
	return typed(s.BotchDice, botchDice(slices.Concat([]reckon.Total{s.foreign, reckon.Term("Vis used", pawns)}, more, who.Virtues.modifiers(magicalBotch))...))
}

// resistance is a spirit's Magic Resistance here: its Might, and what the aura does to its realm.
func (s site) resistance(might reckon.Total, realm Realm, aura record.Optional) reckon.Total {
	return reckon.Sum("Magic Resistance", might, typed(aura, reckon.Term("Its aura modifier", s.place.Aura.modifier(realm))))
}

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
	for _, form := range visForms {
		if has := p.vis.pawns(form); p.owner != "" && wanted.of(form) > has {
			objections.Add("%s has %s of %s, and cannot spend %d.", p.name, reckon.Count(has, "pawn"), form, wanted.of(form))
		}
	}
}

func (p purse) spend(r *ritual.Run, wanted handful, reason string) {
	r.Tally("vis-spent", float64(wanted.count()))
	r.Book(func(books *record.Books) {
		if owner, found := record.Edit[visOwner](books, p.owner); found {
			for _, some := range wanted {
				owner.purse().spend(books, some, reason)
			}
		}
	})
}
