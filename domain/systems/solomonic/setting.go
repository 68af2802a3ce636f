package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
)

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
		record.LinkTo("place", "Place", &s.Place, placeKey).Or("the scene's, or the usual one"),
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
	modifier, foreign calc.Total
}

func (s Setting) siteFor(view record.View, who *actor) site {
	place, found := record.Find[*Place](view, cmp.Or(s.Place, who.Place))
	if s.Place == "" && who.here != nil && who.real() {
		place = who.here
	} else if !found {
		place = &Place{}
	}
	modifier, foreign := place.Aura.modifier(who.Realm), place.Aura.botchDice(who.Realm)
	if who.Virtues.has(yatuMagic) {
		modifier = max(modifier, place.Aura.modifier(Magic), place.Aura.modifier(Faerie))
		foreign = min(foreign, place.Aura.botchDice(Magic), place.Aura.botchDice(Faerie))
	}
	return site{s, place, typed(s.Aura, calc.Term("Aura", modifier).Noted(place.Name)), calc.Term("Foreign aura", foreign)}
}

// magicalBotch is the botch dice of a spell or a summoning.
func (s site) magicalBotch(who *actor, pawns int, more ...calc.Total) calc.Total {
	if !who.house.VisBotches {
		pawns = 0
	}
	return typed(s.BotchDice, botchDice(slices.Concat([]calc.Total{s.foreign, calc.Term("Vis used", pawns)}, more, who.Virtues.modifiers(magicalBotch))...))
}

// resistance is a spirit's Magic Resistance here: its Might, and what the aura does to its realm.
func (s site) resistance(might calc.Total, realm Realm, aura record.Optional) calc.Total {
	return calc.Sum("Magic Resistance", might, typed(aura, calc.Term("Its aura modifier", s.place.Aura.modifier(realm))))
}

func (s site) occasion(chosen []string, spirit *Spirit) occasion {
	on := occasion{chosen: chosen, atHand: []string{s.place.Name, s.place.Region}}
	if spirit.ID != "" {
		on.atHand = append(on.atHand, spirit.Name, spirit.Realm.name())
	}
	return on
}
