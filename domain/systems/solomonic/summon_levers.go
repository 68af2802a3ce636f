package solomonic

import (
	"slices"
	"strconv"
	"strings"

	"khatam/domain/advice"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Levers lists what the sahir controls in a summoning.
func (s *Summons) Levers(view record.View) []advice.Lever {
	c := s.read(view, actorOf(view, s.Sahir))
	others := slices.DeleteFunc(c.purse.richest(visForms), func(art Form) bool { return art == c.spirit.Form })
	levers := []advice.Lever{
		c.purse.visLever("Vis", "vis", s.Vis, nil, append([]Form{c.spirit.Form}, others...)),
		c.connectionLever(), c.sympathyLever(), c.who.namesLever(view, s.Names), c.at.placeLever(view),
	}
	if c.spell != nil {
		return levers
	}
	if spell := c.who.spellFor(view, s.Spirit); spell != nil {
		levers = append(levers, advice.Among("The summoning spell", advice.Move{Words: "casting " + spell.Name}.Set("by-art", "no")))
	}
	return append(levers,
		advice.Count("Extra time", "extra-time", "extra quarter hour", s.ExtraTime, unconscious-1-c.who.lost(), func(more int) string {
			return calc.Count(more, "more long-term Fatigue level")
		}),
		advice.Count("Trying again", "retries", "further attempt", s.Retries, unconscious-1, fatigueEach),
	)
}

// connectionLever supposes a connection that the sahir does not have, by typing the multiplier that it would give.
func (c *call) connectionLever() advice.Lever {
	var moves []advice.Move
	now := typed(c.Multiplier, c.multiplier()).Value
	for _, lasting := range lastingOptions {
		supposed := *c
		supposed.connection = &Connection{Lasts: Lasting(lasting.Key)}
		if c.connection != nil {
			supposed.connection.Sympathies = c.connection.Sympathies
		}
		if multiplier := supposed.multiplier().Value; multiplier > now {
			move := advice.Move{Words: "an Arcane Connection: " + lasting.Label, Price: "it must be found first"}
			moves = append(moves, move.Set("multiplier", strconv.Itoa(int(multiplier))))
		}
	}
	return advice.Among("A connection", moves...)
}

// easiestSympathies puts first those that a sahir can make without the spirit's help.
var easiestSympathies = []string{"daily-horoscope", "name", "likeness", "birth-horoscope", "signature", "secret-name"}

func (c *call) sympathyLever() advice.Lever {
	var moves []advice.Move
	var added []string
	with := *c
	for _, key := range easiestSympathies {
		before := with.multiplier().Value
		if more := append(slices.Clip(with.Sympathies), key); !c.Multiplier.Set {
			with.Sympathies = more
		}
		if with.multiplier().Value > before {
			added = append(added, strings.ToLower(record.LabelOf(sympathyOptions, key)))
			move := advice.Move{Words: "its " + sheet.Listed(added), Price: calc.Count(len(added), "sympathetic connection") + " to make"}
			moves = append(moves, move.Set("sympathies", strings.Join(with.Sympathies, ",")))
		}
	}
	return advice.Among("Sympathetic connections", moves...)
}
