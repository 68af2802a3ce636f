package casting

import (
	"fmt"
	"slices"
	"strconv"

	"khatam/domain/advice"
	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/systems/solomonic/bayna"
	"khatam/domain/systems/solomonic/magic"
)

// Levers lists what the sahir controls in a casting.
func (s *CastSetup) Levers(view record.View) []advice.Lever {
	c := s.read(view)
	suitable := slices.DeleteFunc(c.supply.Richest(ars.VisForms), func(art ars.Form) bool {
		return !c.naranj.SuitsVis(art)
	})
	if c.supply.Owner == "" {
		slices.Reverse(suitable) // so that plain numbers use Vim
	}
	return []advice.Lever{
		c.spiritLever(view), c.abilityLever(), c.supply.Lever("Vis", "vis", s.Vis, c.Cost, suitable),
		c.restLever(), magic.NamesLever(c.who, view, s.Names), c.at.PlaceLever(view),
	}
}

// spiritLever casts through another of the spirits that are present, the strongest first.
func (c *castPlan) spiritLever(view record.View) advice.Lever {
	var moves []advice.Move
	for _, attendant := range c.who.Spirits.StrongestFirst() {
		if attendant.Spirit != c.Spirit && !c.Alone {
			words := fmt.Sprintf("casting through %s (Strength %s)",
				record.NameOf(view, attendant.Spirit), calc.Signed(attendant.Strength))
			moves = append(moves, advice.Move{Words: words}.Set("spirit", string(attendant.Spirit)))
		}
	}
	return advice.Among("Another spirit", moves...)
}

func (c *castPlan) abilityLever() advice.Lever {
	const name = "The art's Ability"
	if c.WithAbility || !c.who.OnRecord() || c.naranj.ID == "" {
		return advice.Among(name)
	}
	return advice.Among(name, advice.Move{
		Words: "working it through " + c.Ability, Price: "a quarter hour for each magnitude",
	}.Set("with-ability", "yes"))
}

// restLever supposes that the sahir has rested, by typing the Fatigue that would be left.
func (c *castPlan) restLever() advice.Lever {
	lost := c.Fatigue.OrInt(c.who.FatigueLost())
	return advice.Dial("Rest", lost, 0, lost, func(left int) advice.Move {
		return advice.Move{
			Words: "resting until " + ars.FatigueLevels[left].Name,
			Price: "the time to regain " + calc.Count(lost-left, "Fatigue level"),
		}.Set("fatigue", strconv.Itoa(left))
	})
}

// Peril is Fatra Bayna, over castings like this one.
func (s *CastSetup) Peril(view record.View) advice.Peril {
	c := s.read(view)
	c.names = magic.NamesOf(view, s.Names, c.who, new(ritual.Findings))
	return bayna.RepeatedWork{Procedure: Casting, Who: c.who, At: c.at, Work: c.work}.Peril("casting")
}
