package importer

import (
	"cmp"
	"slices"
	"strings"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/blockimport"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/arsmagica/statblock"
	"khatam/domain/record"
	"khatam/domain/systems/solomonic/model"
)

func copySpirit(c *blockimport.Copier, s *model.Spirit) {
	c.CopyAbilities(&s.Being, c.Abilities)
	if c.Takes(statblock.Might) && c.BelievesMight(s.Might) {
		s.Might = max(0, c.Might)
	}
	if c.State != nil {
		s.Spent = min(c.State.MightSpent, s.Might)
	}
	s.Realm, s.Form = cmp.Or(ars.Realm(strings.ToLower(c.Realm)), s.Realm), cmp.Or(ars.Form(c.Form), s.Form)
	if c.Realm == "" && c.Fresh {
		c.Remark("It names no realm. %s stands in until you choose one.", s.Realm.Name())
	}
	if c.Form == "" && c.Fresh {
		c.Remark("Its Might names no Form. %s stands in until you choose one.", s.Form)
	}
	if slices.ContainsFunc(c.Characteristics[:], func(score statblock.Score) bool { return score.Spare != 0 }) {
		c.KeepInNotes(statblock.Characteristics)
	}
	s.Intelligent = !c.Cunning
	c.CopyText(statblock.TrueName, &s.TrueName, record.MaxLine)
	c.CopyText(statblock.Order, &s.Order, record.MaxLine)
	c.CopyText(statblock.Weaknesses, &s.Weaknesses, record.MaxProse)
	c.CopyText(statblock.Vis, &s.Vis, record.MaxLine)
	if c.Takes(statblock.Powers) {
		had := s.Powers
		s.Powers = nil
		for _, p := range c.Powers {
			power := ars.Power{
				Name: ars.ClipLine(p.Name), Cost: ars.ClipLine(p.Cost),
				Init: ars.ClipLine(p.Init), Form: ars.Form(p.Form), Effect: p.Effect,
			}
			// A block cannot say what the GM has had Khatam book for a power.
			if at := slices.IndexFunc(had, func(old ars.Power) bool { return catalogue.Same(old.Name, power.Name) }); at >= 0 {
				power.Impact = had[at].Impact
			}
			s.Powers = append(s.Powers, power)
		}
	}
}
