package solomonic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/arsmagica/statblock"
	"khatam/domain/calc"
	"khatam/domain/record"
)

// printed gives points as a score and what is left over.
func (s scale) printed(points int) statblock.Score {
	score := s.score(points)
	return statblock.Score{Score: score, Spare: max(0, points-s.cost(score)), Exact: true}
}

func (l Ledger) printed(name string, bonus int, s scale) statblock.Score {
	score := s.printed(l.points())
	score.Name, score.Bonus = name, bonus
	return score
}

func (d *Discipline) printed() statblock.Score {
	return d.Experience.printed(d.Name, d.Bonus, artScale)
}

// block holds nothing of the GM notes or a True Name, since it is made to be pasted elsewhere.
func (b *Being) block() *statblock.Block {
	block := statblock.New(b.Name)
	for i, score := range b.Characteristics {
		block.Characteristics[i].Score = score
	}
	block.Figures[statblock.Size] = statblock.Score{Score: b.Size}
	block.Figures[statblock.Confidence] = statblock.Score{Score: b.Confidence, Spare: b.ConfidencePoints}
	block.Texts[statblock.Appearance] = b.Appearance
	for _, v := range b.Virtues {
		block.Virtues = append(block.Virtues, statblock.Virtue{Name: v.Name, Sort: string(v.Weight)})
	}
	for _, trait := range b.Traits {
		block.Traits = append(block.Traits, statblock.Score{Name: trait.Name, Score: trait.Score})
	}
	for _, r := range b.Reputations {
		var remarks []string
		if r.Bad {
			remarks = append(remarks, "bad")
		}
		if r.Among != "" {
			remarks = append(remarks, record.LabelOf(circleOptions, r.Among))
		}
		block.Reputations = append(block.Reputations, statblock.Score{Name: r.Name, Score: r.Score, Remark: strings.Join(remarks, ", ")})
	}
	for _, a := range b.Abilities {
		score := a.Experience.printed(a.Name, b.puissance(a.Name), abilityScale)
		score.Remark = a.Specialty
		block.Abilities = append(block.Abilities, score)
	}
	return block
}

func (p *Person) block() *statblock.Block {
	block := p.Being.block()
	block.Cunning = strings.Contains(p.Notes, cunningNote)
	if p.Age > 0 {
		block.Figures[statblock.Age] = statblock.Score{Score: p.Age, Spare: p.ApparentAge.OrInt(p.Age)}
	}
	for i, option := range characteristicOptions {
		block.Characteristics[i].Spare = max(0, p.agingPoints(Characteristic(option.Key)))
	}
	if points := p.agingPoints(""); points > 0 {
		block.Figures[statblock.Decrepitude] = abilityScale.printed(points)
	}
	block.Figures[statblock.Warping] = abilityScale.printed(p.Warping.points())
	if p.Gift {
		block.Texts[statblock.Gifted] = "yes"
	}
	var vis []string
	for _, form := range visForms {
		for _, lot := range p.Vis.lots(form) {
			words := strings.TrimSuffix(fmt.Sprintf("%s of %s in %s", calc.Count(lot.Pawns, "pawn"), form, lot.Object), " in ")
			vis = append(vis, strings.TrimSuffix(remarked(words, lot.Realm.name()), " (Magic)"))
		}
	}
	block.Texts[statblock.Vis], block.Texts[statblock.Equipment] = strings.Join(vis, "; "), p.Equipment
	return block
}

// StatBlock writes a spirit as the books print one.
func (s *Spirit) StatBlock(_ record.View, withheld []string) string {
	block := s.block()
	block.Cunning = !s.Intelligent
	if !slices.Contains(withheld, "might") {
		block.Might = s.Might
		if !slices.Contains(withheld, "realm") {
			block.Realm = s.Realm.name()
		}
		if !slices.Contains(withheld, "form") {
			block.Form = string(s.Form)
		}
	}
	block.Texts[statblock.Order], block.Texts[statblock.Weaknesses], block.Texts[statblock.Vis] = s.Order, s.Weaknesses, s.Vis
	for _, p := range s.Powers {
		block.Powers = append(block.Powers, statblock.Power{Name: p.Name, Cost: p.Cost, Init: p.Init, Form: string(p.Form), Effect: p.Effect})
	}
	return block.Write(s.Notes)
}

// StatBlock writes a character as the books print one.
func (c *Character) StatBlock(record.View, []string) string {
	block := c.block()
	block.Texts[statblock.Role] = c.Role
	for _, discipline := range c.Arts {
		block.Arts = append(block.Arts, discipline.printed())
	}
	return block.Write(c.Notes)
}

// StatBlock writes a sahir as the books print one, each naranj with its casting total.
func (s *Sahir) StatBlock(view record.View, _ []string) string {
	block, who := s.block(), actorFor(view, s)
	for _, art := range arts {
		block.Arts = append(block.Arts, s.Arts[art.index()].printed(s.artName(art), s.puissance(s.artName(art)), artScale))
	}
	if s.Realm != Magic {
		block.Arts[0].Remark = s.Realm.name()
	}
	for _, n := range s.repertoire(view, everySort...) {
		spell := statblock.Spell{Name: n.Name, Art: n.Art.name(), Level: n.Level, Ritual: n.sort() == Ritual, Total: calc.Signed(who.printed(n.art()).Value)}
		spell.Art = cmp.Or(map[Sort]string{SummoningSpell: "Might", NameOfPower: "Name of Power"}[n.Sort], spell.Art)
		block.Spells = append(block.Spells, spell)
	}
	return block.Write(s.Notes)
}
