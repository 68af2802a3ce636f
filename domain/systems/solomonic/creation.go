package solomonic

import (
	"fmt"
	"slices"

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
		record.Int("joined-at", "Age on joining the Suhhar", &c.JoinedAt, 0, maxAge).When(c.Ongoing),
		record.Int("lab-seasons", "Seasons in the laboratory", &c.LabSeasons, 0, 4*maxAge).When(c.Ongoing),
		record.Flag("mythic", "A Mythic Companion", &c.Mythic).When(c.Ongoing),
	}
}

// The figures of character creation.
const (
	childhood            = 5
	characteristicPoints = 7
	mostFlawPoints       = 10
	leastSpellLevels     = 120
)

type budget struct{ earned, spent calc.Total }

func (b budget) left() calc.Total {
	return calc.Sum("Experience left", b.earned, b.spent.Negated())
}

// means is the experience a year before and after joining the Suhhar, and the free seasons a year.
type means struct{ before, after, freeSeasons int }

func (p *Person) means() means {
	switch {
	case p.Virtues.has(wealthy):
		return means{20, 30, 3}
	case p.Virtues.has(poor):
		return means{10, 15, 1}
	}
	return means{15, 25, 2}
}

func (s *Sahir) yearsAsSahir() int { return max(0, s.Age-max(childhood, s.Creation.JoinedAt)) }

func (s *Sahir) budget(view record.View) budget {
	means := s.means()
	years := func(label string, count, each int) calc.Total {
		return calc.Term(label, count*each).Noted(fmt.Sprintf("%s × %d", calc.Count(count, "year"), each))
	}
	earned := []calc.Total{
		calc.Term("Native language at 5", abilityScale.cost(5)), calc.Term("Childhood", 45),
		years("Later life", max(0, s.Age-childhood-s.yearsAsSahir()), means.before), years("In the Suhhar", s.yearsAsSahir(), means.after),
	}
	for _, virtue := range []string{educated, arcaneLore} {
		if s.Virtues.has(virtue) {
			earned = append(earned, calc.Term(virtue, 50))
		}
	}
	price := func(name string, ledger Ledger) calc.Total {
		if points := ledger.points(); s.Virtues.has(affinity + name) {
			// The least that an Affinity turns into so many points.
			return calc.Term(name, (2*points+1)/3).Noted("with its Affinity")
		}
		return calc.Term(name, ledger.points())
	}
	var abilities, magic []calc.Total
	for _, ability := range s.Abilities {
		abilities = append(abilities, price(ability.Name, ability.Experience))
	}
	for i, art := range arts {
		magic = append(magic, price(s.artName(art), s.Arts[i]))
	}
	return budget{calc.Sum("Experience earned", earned...), calc.Sum("Experience spent",
		calc.Sum("Abilities", abilities...), calc.Sum("Arts", magic...), s.spellLevels(view), calc.Term("Laboratory seasons", 10*s.Creation.LabSeasons))}
}

func (s *Sahir) spellLevels(view record.View) calc.Total {
	var levels []calc.Total
	for _, naranj := range s.repertoire(view, everySort...) {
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
	budget := s.budget(builder)
	left := sheet.Sum(budget.left()).In(sheet.Good)
	if left.Total.Value < 0 {
		left.Tone = sheet.Bad
		page.Notices = append(page.Notices, sheet.Notice{Text: "More experience is spent than was earned.", Tone: sheet.Caution})
	}
	page.AddWide("Experience", sheet.Facts{{Label: "Earned", Value: sheet.Sum(budget.earned)}, {Label: "Spent", Value: sheet.Sum(budget.spent)}, {Label: "Left", Value: left}})
	page.AddWide("1. Characteristics, Virtues and Flaws", s.natureChecks().Table)
	page.AddWide("2. Arts and Abilities", s.learningChecks(builder).Table)
	page.AddWide("3. Naranjs and a spirit", s.magicChecks(builder).Table)
	page.AddWide("4. The years", s.yearChecks().Table, sheet.Prose{Text: "Untick “Being made” when you are done.", Aside: true})
	return page
}

func (s *Sahir) natureChecks() (c checklist) {
	points, virtues, flaws, unsorted := 0, 0, 0, 0
	for _, score := range s.Characteristics {
		points += score * (abs(score) + 1) / 2
	}
	for _, virtue := range s.Virtues {
		weight := virtue.weight()
		virtues, flaws = virtues+max(0, weightPoints[weight]), flaws+max(0, -weightPoints[weight])
		if weight == "" {
			unsorted++
		}
	}
	allowed := flaws
	if s.Creation.Mythic {
		allowed *= 2
	}
	if s.gifted() || s.Creation.Mythic {
		allowed++ // the free Minor Virtue
	}
	c.want(points == characteristicPoints, "Characteristics cost %d of %d points", points, characteristicPoints)
	c.want(virtues <= allowed, "Virtues cost %d of the %d points that the Flaws allow", virtues, allowed)
	c.want(flaws <= mostFlawPoints, "Flaws give %d points, of %d at most", flaws, mostFlawPoints)
	if unsorted > 0 {
		c.want(false, "%d of them need a sort to be counted", unsorted)
	}
	c.want(s.Virtues.has("Sahir"), "The Sahir Virtue")
	c.want(s.Virtues.has(s.Calling) || s.Virtues.has(darkSecret), "A Virtue for %s, or else Dark Secret", s.Calling)
	for _, art := range arts[1:] {
		if s.score(art) > 0 && !s.gifted() {
			c.want(s.Virtues.has(art.name()), "The Solomonic %s Virtue, or The Gift", art.name())
		}
	}
	return c
}

func (s *Sahir) learningChecks(view record.View) (c checklist) {
	best := slices.MaxFunc(arts[1:], func(a, b Art) int { return s.score(a) - s.score(b) })
	c.want(s.castingLanguage() >= 4, "Arabic, Parsi or Greek 4, to cast")
	c.want(s.castingLanguage() >= 5 && s.abilityScore("Artes Liberales") >= 1, "That language 5 and Artes Liberales 1, to read")
	total := actorFor(view, s).printed(SummoningArt).Value
	c.want(total+5 >= 10, "Can summon Might 10 on a 5: the total is %s", calc.Signed(total))
	c.want(s.score(best) >= 5, "5 in one of the five arts")
	c.want(s.abilityScore("Bargain") > 0, "Some Bargain")
	return c
}

func (s *Sahir) magicChecks(view record.View) (c checklist) {
	levels := int(s.spellLevels(view).Value)
	c.want(levels >= leastSpellLevels, "%d spell levels, of %d advised", levels, leastSpellLevels)
	for _, naranj := range s.repertoire(view, everySort...) {
		art := naranj.art()
		if art == SummoningArt {
			art = Astrology // which invents summoning spells
		}
		limit := s.Characteristics[Intelligence.index()] + s.score(SummoningArt) + s.score(art) + s.abilityScore(s.abilityFor(art))
		if naranj.Level > limit {
			c.want(false, "%s is level %d, over the limit of %d", naranj.Name, naranj.Level, limit)
		}
	}
	c.want(len(s.repertoire(view, SummoningSpell))+len(view.Linking(s.ID, connectionKey))+len(view.Linking(s.ID, spiritKey)) > 0,
		"A spirit to call: a summoning spell, an Arcane Connection or a companion")
	return c
}

func (s *Sahir) yearChecks() (c checklist) {
	free, years := s.means().freeSeasons, s.yearsAsSahir()
	c.want(s.Warping.points() >= 2*years, "%d Warping Points, of the usual %d", s.Warping.points(), 2*years)
	if s.Creation.LabSeasons > 0 {
		c.want(s.Creation.LabSeasons <= free*years, "%d laboratory seasons, of %d free", s.Creation.LabSeasons, free*years)
	}
	if s.Age >= agingFrom {
		c.want(len(s.Aging) > 0 || s.ApparentAge.Set, "%s, one a year from %d", calc.Count(s.Age-agingFrom+1, "Aging roll"), agingFrom)
	}
	return c
}
