package solomonic

import (
	"fmt"
	"slices"
	"strconv"

	"khatam/domain/advice"
	"khatam/domain/calc"
	"khatam/domain/record"
)

// Levers lists what the sahir controls in a casting.
func (s *Spell) Levers(view record.View) []advice.Lever {
	c := s.read(view)
	suitable := slices.DeleteFunc(c.purse.richest(visForms), func(art Form) bool { return !c.naranj.suits(art) })
	if c.purse.owner == "" {
		slices.Reverse(suitable) // so that plain numbers use Vim
	}
	return []advice.Lever{
		c.spiritLever(view), c.abilityLever(), c.purse.visLever("Vis", "vis", s.Vis, c.Cost, suitable),
		c.restLever(), c.who.namesLever(view, s.Names), c.at.placeLever(view),
	}
}

// spiritLever casts through another of the spirits that are present, the strongest first.
func (c *casting) spiritLever(view record.View) advice.Lever {
	var moves []advice.Move
	for _, attendant := range c.who.strongestFirst() {
		if attendant.Spirit != c.Spirit && !c.Alone {
			words := fmt.Sprintf("casting through %s (Strength %s)", record.NameOf(view, attendant.Spirit), calc.Signed(attendant.Strength))
			moves = append(moves, advice.Move{Words: words}.Set("spirit", string(attendant.Spirit)))
		}
	}
	return advice.Among("Another spirit", moves...)
}

func (c *casting) abilityLever() advice.Lever {
	const name = "The art's Ability"
	if c.WithAbility || !c.who.real() || c.naranj.ID == "" {
		return advice.Among(name)
	}
	return advice.Among(name, advice.Move{Words: "working it through " + c.Ability, Price: "a quarter hour for each magnitude"}.Set("with-ability", "yes"))
}

// restLever supposes that the sahir has rested, by typing the Fatigue that would be left.
func (c *casting) restLever() advice.Lever {
	lost := c.Fatigue.OrInt(c.who.lost())
	return advice.Dial("Rest", lost, 0, lost, func(left int) advice.Move {
		return advice.Move{Words: "resting until " + fatigueLevels[left].name, Price: "the time to regain " + calc.Count(lost-left, "Fatigue level")}.
			Set("fatigue", strconv.Itoa(left))
	})
}
