package model

import (
	"fmt"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Creation is what the rules for making a sahir need to know.
type Creation struct {
	Ongoing    bool
	JoinedAt   int
	LabSeasons int
	Mythic     bool
}

func (c *Creation) fields() []record.Field {
	return []record.Field{
		record.Flag("creation", "Being made by the creation rules", &c.Ongoing),
		record.Int("joined-at", "Age on joining the Suhhar", &c.JoinedAt, 0, ars.MaxAge).When(c.Ongoing),
		record.Int("lab-seasons", "Seasons in the laboratory", &c.LabSeasons, 0, 4*ars.MaxAge).When(c.Ongoing),
		record.Flag("mythic", "A Mythic Companion", &c.Mythic).When(c.Ongoing),
	}
}

// The figures of character creation.
const (
	childhood            = 5
	characteristicPoints = 7
	maxFlawPoints        = 10
	minSpellLevels       = 120
)

// creationGuide checks a sahir against the rules for making one.
type creationGuide struct{ *Sahir }

type budget struct{ earned, spent calc.Total }

func (b budget) left() calc.Total {
	return calc.Sum("Experience left", b.earned, b.spent.Negated())
}

// inSuhhar is the experience that a year in the Suhhar gives, by what a year gave before joining it.
var inSuhhar = map[int]int{10: 15, 15: 25, 20: 30}

func (g creationGuide) yearsAsSahir() int { return max(0, g.Age-max(childhood, g.Creation.JoinedAt)) }

func (g creationGuide) budget(view record.View) budget {
	yearly := g.Means().Experience
	years := func(label string, count, each int) calc.Total {
		return calc.Term(label, count*each).Noted(fmt.Sprintf("%s × %d", calc.Count(count, "year"), each))
	}
	earned := []calc.Total{
		calc.Term("Native language at 5", ars.AbilityScale.Cost(5)), calc.Term("Childhood", 45),
		years("Later life", max(0, g.Age-childhood-g.yearsAsSahir()), yearly),
		years("In the Suhhar", g.yearsAsSahir(), inSuhhar[yearly]),
	}
	for _, virtue := range []string{ars.Educated, ars.ArcaneLore} {
		if g.Virtues.Has(virtue) {
			earned = append(earned, calc.Term(virtue, 50))
		}
	}
	price := func(name string, ledger ars.Ledger) calc.Total {
		if points := ledger.Points(); g.Virtues.Has(ars.Affinity + name) {
			// The least that an Affinity turns into so many points.
			return calc.Term(name, (2*points+1)/3).Noted("with its Affinity")
		}
		return calc.Term(name, ledger.Points())
	}
	var abilities, magic []calc.Total
	for _, ability := range g.Abilities {
		abilities = append(abilities, price(ability.Name, ability.Experience))
	}
	for i, art := range Arts {
		magic = append(magic, price(g.ArtName(art), g.Arts[i]))
	}
	return budget{
		calc.Sum("Experience earned", earned...),
		calc.Sum("Experience spent",
			calc.Sum("Abilities", abilities...),
			calc.Sum("Arts", magic...),
			g.spellLevels(view),
			calc.Term("Laboratory seasons", 10*g.Creation.LabSeasons)),
	}
}

func (g creationGuide) spellLevels(view record.View) calc.Total {
	var levels []calc.Total
	for _, naranj := range g.Repertoire(view, everySort...) {
		levels = append(levels, calc.Term(naranj.Name, naranj.Level))
	}
	return calc.Sum("Spell levels", levels...)
}

// checklist is the guide's lines, each met or not.
type checklist struct{ sheet.Table }

func (c *checklist) want(met bool, format string, figures ...any) {
	mark, tone := sheet.Words("○").In(sheet.Caution), sheet.Plain
	if met {
		mark, tone = sheet.Words("✓").In(sheet.Good), sheet.Faint
	}
	c.Row(mark, sheet.Words(fmt.Sprintf(format, figures...)).In(tone))
}

// Advice guides the making of a sahir. It warns, and never blocks.
func (s *Sahir) Advice(builder sheet.Builder) (page sheet.Page) {
	if !s.Creation.Ongoing {
		return page
	}
	guide := creationGuide{s}
	budget := guide.budget(builder)
	left := sheet.Sum(budget.left()).In(sheet.Good)
	if left.Total.Value < 0 {
		left.Tone = sheet.Bad
		page.Notices = append(page.Notices, sheet.Notice{
			Text: "More experience is spent than was earned.", Tone: sheet.Caution,
		})
	}
	page.AddWide("Experience", sheet.Facts{
		{Label: "Earned", Value: sheet.Sum(budget.earned)},
		{Label: "Spent", Value: sheet.Sum(budget.spent)},
		{Label: "Left", Value: left},
	})
	page.AddWide("1. Characteristics, Virtues and Flaws", guide.natureChecks().Table)
	page.AddWide("2. Arts and Abilities", guide.learningChecks(builder).Table)
	page.AddWide("3. Naranjs and a spirit", guide.magicChecks(builder).Table)
	page.AddWide("4. The years", guide.yearChecks().Table, sheet.Prose{
		Text: "Untick “Being made” when you are done.", Aside: true,
	})
	return page
}

func (g creationGuide) natureChecks() (c checklist) {
	points, virtues, flaws, unsorted := 0, 0, 0, 0
	for _, score := range g.Characteristics {
		points += score * (ars.Abs(score) + 1) / 2
	}
	for _, virtue := range g.Virtues {
		weight := virtue.EffectiveWeight()
		virtues, flaws = virtues+max(0, ars.WeightPoints[weight]), flaws+max(0, -ars.WeightPoints[weight])
		if weight == "" {
			unsorted++
		}
	}
	allowed := flaws
	if g.Creation.Mythic {
		allowed *= 2
	}
	if g.Gifted() || g.Creation.Mythic {
		allowed++ // the free Minor Virtue
	}
	c.want(points == characteristicPoints, "Characteristics cost %d of %d points", points, characteristicPoints)
	c.want(virtues <= allowed, "Virtues cost %d of the %d points that the Flaws allow", virtues, allowed)
	c.want(flaws <= maxFlawPoints, "Flaws give %d points, of %d at most", flaws, maxFlawPoints)
	if unsorted > 0 {
		c.want(false, "%d of them need a sort to be counted", unsorted)
	}
	c.want(g.Virtues.Has(SahirVirtue), "The Sahir Virtue")
	c.want(g.Virtues.Has(g.SummoningName) || g.Virtues.Has(ars.DarkSecret),
		"A Virtue for %s, or else Dark Secret", g.SummoningName)
	for _, art := range Arts[1:] {
		if g.Score(art) > 0 && !g.Gifted() {
			c.want(g.Virtues.Has(art.Name()), "The Solomonic %s Virtue, or The Gift", art.Name())
		}
	}
	return c
}

func (g creationGuide) learningChecks(view record.View) (c checklist) {
	best := slices.MaxFunc(Arts[1:], func(a, b Art) int { return g.Score(a) - g.Score(b) })
	c.want(g.CastingLanguage() >= 4, "Arabic, Parsi or Greek 4, to cast")
	c.want(g.CastingLanguage() >= 5 && g.AbilityScore("Artes Liberales") >= 1,
		"That language 5 and Artes Liberales 1, to read")
	total := actorFor(view, g.Sahir).PrintedTotal(SummoningArt).Value
	c.want(total+5 >= 10, "Can summon Might 10 on a 5: the total is %s", calc.Signed(total))
	c.want(g.Score(best) >= 5, "5 in one of the five arts")
	c.want(g.AbilityScore("Bargain") > 0, "Some Bargain")
	return c
}

func (g creationGuide) magicChecks(view record.View) (c checklist) {
	levels := int(g.spellLevels(view).Value)
	c.want(levels >= minSpellLevels, "%d spell levels, of %d advised", levels, minSpellLevels)
	for _, naranj := range g.Repertoire(view, everySort...) {
		art := naranj.CastingArt()
		if art == SummoningArt {
			art = Astrology // which invents summoning spells
		}
		limit := g.Characteristics[ars.Intelligence.Index()] +
			g.Score(SummoningArt) + g.Score(art) + g.AbilityScore(g.AbilityFor(art))
		if naranj.Level > limit {
			c.want(false, "%s is level %d, over the limit of %d", naranj.Name, naranj.Level, limit)
		}
	}
	c.want(len(g.Repertoire(view, SummoningSpell))+
		len(view.Linking(g.ID, ars.ConnectionKey))+len(view.Linking(g.ID, SpiritKey)) > 0,
		"A spirit to call: a summoning spell, an Arcane Connection or a companion")
	return c
}

func (g creationGuide) yearChecks() (c checklist) {
	free, years := g.Means().FreeSeasons, g.yearsAsSahir()
	c.want(g.Warping.Points() >= 2*years, "%d Warping Points, of the usual %d", g.Warping.Points(), 2*years)
	if g.Creation.LabSeasons > 0 {
		c.want(g.Creation.LabSeasons <= free*years,
			"%d laboratory seasons, of %d free", g.Creation.LabSeasons, free*years)
	}
	if g.Age >= ars.AgingFrom {
		c.want(len(g.Aging) > 0 || g.ApparentAge.Set, "%s, one a year from %d",
			calc.Count(g.Age-ars.AgingFrom+1, "Aging roll"), ars.AgingFrom)
	}
	return c
}
