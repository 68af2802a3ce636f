package summoning

import (
	"slices"
	"strconv"
	"strings"

	"khatam/domain/advice"
	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/bayna"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

// Levers lists what the sahir controls in a summoning.
func (s *SummonSetup) Levers(view record.View) []advice.Lever {
	p := s.Read(view, model.ActorOf(view, s.Sahir))
	others := slices.DeleteFunc(p.supply.Richest(ars.VisForms), func(art ars.Form) bool { return art == p.spirit.Form })
	levers := []advice.Lever{
		p.supply.Lever("Vis", "vis", s.Vis, nil, append([]ars.Form{p.spirit.Form}, others...)),
		p.connectionLever(), p.sympathyLever(), magic.NamesLever(p.who, view, s.Names), p.at.PlaceLever(view),
	}
	if p.spell != nil {
		return levers
	}
	if spell := p.who.SpellFor(view, s.Spirit); spell != nil {
		levers = append(levers,
			advice.Among("The summoning spell", advice.Move{Words: "casting " + spell.Name}.Set("by-art", "no")))
	}
	return append(levers,
		advice.Count("Extra time", "extra-time", "extra quarter hour",
			s.ExtraTime,
			ars.UnconsciousLevel-1-p.who.FatigueLost(),
			func(more int) string {
				return calc.Count(more, "more long-term Fatigue level")
			},
		),
		advice.Count("Trying again", "retries", "further attempt",
			s.Retries, ars.UnconsciousLevel-1, magic.FatigueEach),
	)
}

// connectionLever supposes a connection that the sahir does not have, by typing the multiplier that it would give.
func (p *summonPlan) connectionLever() advice.Lever {
	var moves []advice.Move
	now := ars.TypedOr(p.Multiplier, p.multiplier()).Value
	for _, lasting := range ars.LifespanOptions {
		supposed := *p
		supposed.connection = &ars.Connection{Lasts: ars.Lifespan(lasting.Key)}
		if p.connection != nil {
			supposed.connection.Sympathies = p.connection.Sympathies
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

func (p *summonPlan) sympathyLever() advice.Lever {
	var moves []advice.Move
	var added []string
	with := *p
	for _, key := range easiestSympathies {
		before := with.multiplier().Value
		if more := append(slices.Clip(with.Sympathies), key); !p.Multiplier.Set {
			with.Sympathies = more
		}
		if with.multiplier().Value > before {
			added = append(added, strings.ToLower(record.LabelOf(ars.SympathyOptions, key)))
			move := advice.Move{
				Words: "its " + sheet.Listed(added),
				Price: calc.Count(len(added), "sympathetic connection") + " to make",
			}
			moves = append(moves, move.Set("sympathies", strings.Join(with.Sympathies, ",")))
		}
	}
	return advice.Among("Sympathetic connections", moves...)
}

// Peril is Fatra Bayna, over summonings like this one.
func (s *SummonSetup) Peril(view record.View) advice.Peril {
	p, _ := s.plan(view)
	return bayna.RepeatedWork{Procedure: Summoning, Who: p.who, At: p.at, Work: p.work}.Peril("summoning")
}
