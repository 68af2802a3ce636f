package solomonic

import (
	"cmp"
	"slices"
	"strings"

	"khatam/domain/arsmagica/statblock"
	"khatam/domain/calc"
	"khatam/domain/record"
)

const cunningNote = "Cunning stands in place of Intelligence."

func (c *copyist) being(b *Being) {
	if c.takes(statblock.Characteristics) {
		for i, score := range c.Characteristics {
			b.Characteristics[i] = score.Score
		}
	}
	if c.Fresh { // a new sheet's defaults are not the book's word
		b.Confidence, b.ConfidencePoints = 0, 0
	}
	if size, ok := c.figure(statblock.Size, -20, 20); ok {
		b.Size = size.Score
	}
	if confidence, ok := c.figure(statblock.Confidence, 0, maxScore); ok {
		b.Confidence, b.ConfidencePoints = confidence.Score, min(confidence.Spare, 1000)
	}
	if c.takes(statblock.Virtues) {
		c.virtues(b)
	}
	if c.takes(statblock.Traits) {
		b.Traits = nil
		for _, trait := range c.Traits {
			b.Traits = append(b.Traits, Trait{remarked(trait.Name, trait.Remark), trait.Score})
		}
	}
	if c.takes(statblock.Reputations) {
		b.Reputations = nil
		for _, reputation := range c.Reputations {
			b.Reputations = append(b.Reputations, reputationFrom(reputation))
		}
	}
	c.takes(statblock.Abilities)
	c.text(statblock.Appearance, &b.Appearance, record.MaxProse)
}

func remarked(name, remark string) string {
	return clip(strings.TrimSuffix(name+" ("+remark+")", " ()"))
}

// virtues follows the source, and keeps the modifiers that the GM has given and the Flaws that play has.
func (c *copyist) virtues(b *Being) {
	had := b.Virtues
	b.Virtues = nil
	for _, given := range c.Virtues {
		virtue := Virtue{Name: given.Name}
		if i := slices.IndexFunc(had, func(v Virtue) bool { return record.Fold(v.Name) == record.Fold(given.Name) }); i >= 0 {
			virtue = had[i]
			had = slices.Delete(had, i, i+1)
		}
		if sort := Weight(given.Sort); sort != virtue.weight() {
			virtue.Weight = cmp.Or(sort, virtue.Weight)
		}
		b.Virtues = append(b.Virtues, virtue)
	}
	b.Virtues = append(b.Virtues, slices.DeleteFunc(had, func(v Virtue) bool { return v.Sphere == "" && v.Until == 0 })...)
}

func reputationFrom(score statblock.Score) Reputation {
	reputation := Reputation{Score: score.Score}
	among, bad := strings.CutPrefix(score.Remark, "bad")
	if reputation.Bad = bad && (among == "" || strings.HasPrefix(among, ", ")); !reputation.Bad {
		among = score.Remark
	}
	among = strings.TrimPrefix(among, ", ")
	// "Infernal" is among demons, but "Magic" or "Faerie" could be among anyone.
	for _, option := range circleOptions[1:] {
		if strings.EqualFold(among, option.Label) || (strings.EqualFold(among, option.Key) && (Circle(option.Key) == allJinn || Realm(option.Key) == Infernal)) {
			reputation.Among, among = Circle(option.Key), ""
		}
	}
	reputation.Name = remarked(score.Name, among)
	return reputation
}

// abilities adds to those that the being has. Each keeps its ledger, even if the source no longer lists it.
func (c *copyist) abilities(b *Being, scores []statblock.Score) {
	met := make([]bool, len(b.Abilities))
	for _, score := range scores {
		i := len(b.Abilities)
		for had := range met {
			if !met[had] && plain(b.Abilities[had].Name) == plain(score.Name) {
				i, met[had] = had, true
				break
			}
		}
		if i == len(b.Abilities) {
			b.Abilities = append(b.Abilities, Ability{Name: score.Name})
		}
		b.Abilities[i].Specialty = score.Remark
		c.post(&b.Abilities[i].Experience, score, abilityScale)
		c.bonus(b, score, score.Name)
	}
}

// bonus points out one that Puissant does not account for, since no total will have it.
func (c *copyist) bonus(b *Being, score statblock.Score, name string) {
	if score.Bonus != 0 && score.Bonus != b.puissance(name) {
		c.extra("%s has a bonus of %s that is not from Puissant.", name, calc.Signed(score.Bonus))
	}
}

// post brings a ledger to a score with one more entry. A score that is right keeps points that the source does not give.
func (c *copyist) post(ledger *Ledger, score statblock.Score, s scale) {
	points := s.cost(score.Score) + score.Spare
	if s.score(points) != score.Score {
		// Some books put all of the points in the brackets.
		if points = score.Spare; s.score(points) != score.Score {
			points = s.cost(score.Score)
			c.extra("The points in brackets would raise this score: %s", strings.TrimSpace(score.String()))
		}
	}
	switch had := ledger.points(); {
	case had == points || (!score.Exact && s.score(had) == score.Score):
	case len(*ledger) == 0:
		ledger.reach(points)
	default:
		*ledger = append(*ledger, record.Posting{Date: c.Today(), Amount: float64(points - had), Source: "Imported from " + c.from})
	}
}

func (c *copyist) spirit(s *Spirit) {
	c.abilities(&s.Being, c.Abilities)
	if c.Might <= maxMight && c.takes(statblock.Might) {
		s.Might = max(0, c.Might)
	}
	s.Realm, s.Form = cmp.Or(Realm(strings.ToLower(c.Realm)), s.Realm), cmp.Or(Form(c.Form), s.Form)
	if c.Realm == "" && c.Fresh {
		c.Remark("It names no realm. %s stands in until you choose one.", s.Realm.name())
	}
	if c.Form == "" && c.Fresh {
		c.Remark("Its Might names no Form. %s stands in until you choose one.", s.Form)
	}
	if slices.ContainsFunc(c.Characteristics[:], func(score statblock.Score) bool { return score.Spare != 0 }) {
		c.taken = slices.DeleteFunc(c.taken, func(topic statblock.Topic) bool { return topic == statblock.Characteristics })
	}
	s.Intelligent = !c.Cunning
	c.text(statblock.Order, &s.Order, record.MaxLine)
	c.text(statblock.Weaknesses, &s.Weaknesses, record.MaxProse)
	c.text(statblock.Vis, &s.Vis, record.MaxLine)
	if c.takes(statblock.Powers) {
		s.Powers = nil
		for _, p := range c.Powers {
			s.Powers = append(s.Powers, Power{clip(p.Name), clip(p.Cost), clip(p.Init), Form(p.Form), p.Effect})
		}
	}
}

func (c *copyist) character(who *Character) {
	c.abilities(&who.Being, c.Abilities)
	c.text(statblock.Role, &who.Role, record.MaxLine)
	c.takes(statblock.Arts)
	for _, score := range c.Arts {
		i := slices.IndexFunc(who.Arts, func(d Discipline) bool { return plain(d.Name) == plain(score.Name) })
		if i < 0 {
			i, who.Arts = len(who.Arts), append(who.Arts, Discipline{Name: score.Name})
		}
		who.Arts[i].Bonus = score.Bonus
		c.post(&who.Arts[i].Experience, score, artScale)
		if score.Remark != "" {
			c.extra("%s: %s", score.Name, score.Remark)
		}
	}
}
