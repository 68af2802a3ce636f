package arsmagica

import (
	"fmt"
	"strings"

	"khatam/domain/arsmagica/statblock"
	"khatam/domain/calc"
	"khatam/domain/record"
)

// Printed gives points as a score and what is left over.
func (s Scale) Printed(points int) statblock.Score {
	score := s.Score(points)
	return statblock.Score{Score: score, Spare: max(0, points-s.Cost(score)), Exact: true}
}

func (l Ledger) Printed(name string, bonus int, s Scale) statblock.Score {
	score := s.Printed(l.Points())
	score.Name, score.Bonus = name, bonus
	return score
}

// Block gives the being as a stat block. It leaves out GM notes and True Names, since it is made to be pasted
// elsewhere.
func (b *Being) Block() *statblock.Block {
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
			remarks = append(remarks, record.LabelOf(CircleOptions, r.Among))
		}
		block.Reputations = append(block.Reputations, statblock.Score{
			Name: r.Name, Score: r.Score, Remark: strings.Join(remarks, ", "),
		})
	}
	for _, a := range b.Abilities {
		score := a.Experience.Printed(a.Name, b.Puissance(a.Name), AbilityScale)
		score.Remark = a.Specialty
		block.Abilities = append(block.Abilities, score)
	}
	for _, w := range b.totalled() {
		block.Attacks = append(block.Attacks, statblock.Attack(w))
	}
	if b.PrintedSoak.Set || b.Armor != "" {
		block.Figures[statblock.Soak] = statblock.Score{Score: int(b.Soak(record.Nowhere{}, "").Value)}
	}
	if b.PrintedEncumbrance.Set {
		block.Figures[statblock.Encumbrance] = statblock.Score{Score: b.PrintedEncumbrance.OrInt(0)}
	}
	return block
}

func (p *Person) Block() *statblock.Block {
	block := p.Being.Block()
	block.Cunning = strings.Contains(p.Notes, CunningNote)
	if p.Age > 0 {
		block.Figures[statblock.Age] = statblock.Score{Score: p.Age, Spare: p.ApparentAge.OrInt(p.Age)}
	}
	for i, option := range CharacteristicOptions {
		block.Characteristics[i].Spare = max(0, p.AgingPoints(Characteristic(option.Key)))
	}
	if points := p.AgingPoints(""); points > 0 {
		block.Figures[statblock.Decrepitude] = AbilityScale.Printed(points)
	}
	block.Figures[statblock.Warping] = AbilityScale.Printed(p.Warping.Points())
	if p.Gift {
		block.Texts[statblock.Gifted] = "yes"
	}
	var vis []string
	for _, form := range VisForms {
		for _, lot := range p.Vis.Lots(form) {
			words := strings.TrimSuffix(fmt.Sprintf("%s of %s in %s", calc.Count(lot.Pawns, "pawn"), form, lot.Object),
				" in ")
			vis = append(vis, strings.TrimSuffix(WithRemark(words, lot.Realm.Name()), " (Magic)"))
		}
	}
	block.Texts[statblock.Vis], block.Texts[statblock.Equipment] = strings.Join(vis, "; "), p.Equipment
	return block
}

// CunningNote marks in its notes a character that has Cunning, which has no field of its own.
const CunningNote = "Cunning stands in place of Intelligence."

// WithRemark gives "name (remark)", or the name alone if the remark is empty.
func WithRemark(name, remark string) string {
	return ClipLine(strings.TrimSuffix(name+" ("+remark+")", " ()"))
}
