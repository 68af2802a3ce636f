package casting

import (
	"fmt"

	"khatam/domain/calc"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

func (c *castPlan) briefing() (page sheet.Page) {
	time, through, penetration := "a moment", sheet.Cell{}, sheet.Cell{}
	if c.WithAbility {
		time = calc.Count(model.MinutesPerMagnitude*c.magnitude(), "minute") + " of " + c.Ability
	}
	if c.Spirit != "" {
		through = sheet.Cell{
			Text: fmt.Sprintf("%s, Strength %s", c.spirit.Name, calc.Signed(c.strength.Value)), Link: c.Spirit,
		}
		penetration = sheet.Sum(c.penetration(0))
	}
	var naranj sheet.Cell
	if c.naranj.ID != "" {
		naranj = sheet.Cell{Text: c.naranj.Summary(), Link: c.naranj.ID}
	}
	var besides sheet.Prose
	if c.AsRitual && c.naranj.ID != "" {
		besides = sheet.Prose{Text: "As a ritual: " + model.ArtTable[c.naranj.Art].Ritual, Aside: true}
	}
	page.AddWide("The casting",
		sheet.Prose{Text: c.naranj.Effect},
		sheet.List(
			sheet.Fact{Label: "Naranj", Value: naranj},
			sheet.Fact{Label: "Through", Value: through},
			sheet.Fact{Label: "Its mark", Value: sheet.Words(c.spirit.Mark)},
			sheet.Fact{Label: "Takes", Value: sheet.Words(time)},
			sheet.Fact{Label: "Ritual cost", Value: sheet.Words(c.Cost.String())},
			sheet.Fact{Label: "Extra vis", Value: sheet.Words(c.Vis.String())},
			sheet.Fact{Label: "Penetration", Value: penetration},
			sheet.Fact{Label: "Manifests", Value: sheet.Words(c.manifestsOn(c.who.Today).String())},
			sheet.Fact{Label: "Aura", Value: c.at.Cell()},
		),
		besides,
	)
	magic.AddState(c.who, &page, c.supply)
	return page
}
