package solomonic

import (
	"slices"
	"strconv"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Print puts first what a player needs in a scene. The rest of the screen's page follows as it is.
func (s *Sahir) Print(builder sheet.Builder, page *sheet.Page) {
	who := actorOf(builder, s.ID)
	var front, back sheet.Page
	s.addFront(&front, page)
	front.Add("Arts", page.Take("Arts")...)
	front.Add("Abilities", page.Take("Abilities")...)
	front.Add("Virtues and Flaws", page.Take("Virtues and Flaws")...)
	front.AddWide("Casting totals", who.castingTable(builder), sheet.Prose{Text: castingRemark, Aside: true})
	page.Take("Naranjs")
	front.AddWide("Naranjs", who.repertoireTable(builder))
	page.Prepend(front)
	back.AddWide("Times in Bayna", s.episodeTable(builder))
	page.Insert(back)
}

const castingRemark = "Presence, the art, Virtues, the spirit's Summoning Strength and a khadim's bond are counted. " +
	"Add a stress die, the aura and 2 for each pawn of vis, and take off fatigue and wounds."

// steadyBonus is all of a casting's bonus that does not change from one scene to the next.
func (a *actor) steadyBonus(art Art) calc.Total {
	sphere := castings
	if art == SummoningArt {
		sphere = summonings
	}
	return calc.Sum(a.artName(art)+" total", append([]calc.Total{a.printed(art)}, a.Virtues.modifiers(everyRoll, sphere)...)...)
}

// castingTable gives each art's total through each spirit that can power it, and room for more spirits.
func (a *actor) castingTable(builder sheet.Builder) sheet.Table {
	table := sheet.Table{Head: []string{"Through", "Strength"}}
	opened := slices.DeleteFunc(slices.Clone(arts[1:]), func(art Art) bool { return !a.opened(art) })
	for _, art := range opened {
		table.Head = append(table.Head, art.name())
		if a.deficient(art) {
			table.Head[len(table.Head)-1] += " (then halve)"
		}
	}
	through := func(spirit sheet.Cell, strength, bond int) {
		cells := []sheet.Cell{spirit, sheet.Words(calc.Signed(strength))}
		for _, art := range opened {
			cells = append(cells, sheet.Words(calc.Signed(int(a.steadyBonus(art).Value)+strength+bond)).In(sheet.Accent))
		}
		table.Row(append(cells, sheet.ToFill)...)
	}
	table.Head = append(table.Head, "Strength now")
	through(sheet.Words("Any spirit, before its Strength"), 0, 0)
	table.Rows[0][1], table.Rows[0][len(table.Head)-1] = sheet.Cell{}, sheet.Cell{}
	for _, attendant := range a.Spirits {
		if builder.Knows(attendant.Spirit) && !attendant.Unsummoned {
			casting := 0
			if bond := bondOn(builder, attendant.Spirit); bond != nil && bond.Sahir == a.ID && builder.Knows(bond.ID) {
				casting = bond.Allotment.bonus(castingBenefit)
			}
			through(builder.Link(attendant.Spirit), attendant.Strength, casting)
		}
	}
	return table.WithRoom(2)
}

func (a *actor) repertoireTable(builder sheet.Builder) sheet.Table {
	table := sheet.Table{Head: []string{"Naranj", "Art and level", "Parameter", "Total", "Die + Strength needs"}}
	for _, known := range a.Naranjs {
		naranj, found := record.Find[*Naranj](builder, known.Naranj)
		if !found || !builder.Knows(naranj.ID) || !builder.Knows(naranj.Spirit) {
			continue
		}
		total, needs := a.figuresFor(builder, naranj)
		reach := naranj.reach()
		if known.Through != "" {
			reach = sheet.Dotted(reach, "only through "+builder.Link(known.Through).Text)
		}
		table.Row(builder.Link(naranj.ID), sheet.Words(naranj.Summary()), sheet.Words(reach).In(sheet.Faint), total, needs)
	}
	return table.Trimmed()
}

// figuresFor gives a naranj's total, and what the die and the spirit must add to reach its level. A
// summoning spell's level is a spirit's Might, which may be secret.
func (a *actor) figuresFor(view record.View, naranj *Naranj) (total, needs sheet.Cell) {
	bonus, level := a.steadyBonus(naranj.art()), int(naranj.level(view).Value)
	total = sheet.Words(calc.Signed(bonus.Value)).In(sheet.Accent)
	if naranj.art() == SummoningArt {
		return total, sheet.Cell{}
	}
	if a.deficient(naranj.Art) {
		level *= 2
	}
	return total, sheet.Words(strconv.Itoa(max(0, level-int(bonus.Value))))
}

// episodeTable is every Fatra Bayna, the first first.
func (s *Sahir) episodeTable(builder sheet.Builder) sheet.Table {
	table := sheet.Table{Head: []string{"Began", "Lasted", "What happened there", "Gained and lost"}}
	episodes := s.episodes(builder)
	slices.SortStableFunc(episodes, func(a, b *Episode) int { return int(a.Date - b.Date) })
	for _, episode := range episodes {
		var lasted sheet.Cell
		for _, fact := range builder.Read(episode).Facts("duration") {
			lasted = fact.Value
		}
		var fruits []string
		for _, fruit := range episode.Fruits {
			if episode.Returned {
				fruits = append(fruits, fruit.Text)
			}
		}
		table.Row(sheet.Words(episode.Date.String()), lasted, sheet.Words(episode.Description), sheet.Words(sheet.Dotted(fruits...)))
	}
	return table.Trimmed()
}
