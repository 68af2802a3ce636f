package solomonic

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"khatam/domain/arsmagica/statblock"
	"khatam/domain/record"
)

func (c *copyist) person(p *Person) {
	if c.Cunning {
		c.extras = append(c.extras, cunningNote)
	}
	if age, ok := c.figure(statblock.Age, 0, maxAge); ok {
		p.Age, p.ApparentAge = age.Score, (record.Optional{})
		if age.Exact && age.Spare != age.Score {
			p.ApparentAge = record.Given(min(age.Spare, maxAge))
		}
	} else if c.Fresh {
		p.Age = 0
	}
	if warping, ok := c.figure(statblock.Warping, 0, maxScore); ok {
		warping.Name = "Warping"
		c.post(&p.Warping, warping, abilityScale)
	}
	if c.takes(statblock.Gifted) {
		p.Gift = record.Fold(c.Texts[statblock.Gifted]) == "yes"
	}
	c.text(statblock.Equipment, &p.Equipment, record.MaxProse)
	c.aging(p)
	c.vis(p)
}

// aging opens the ledger of someone who has none. Decrepitude counts the points in the Characteristics too.
func (c *copyist) aging(p *Person) {
	decrepitude, _ := c.figure(statblock.Decrepitude, 0, 15)
	had := p.agingPoints("")
	for i, score := range c.Characteristics {
		if score.Spare > 0 && had == 0 {
			p.Aging = append(p.Aging, AgingEntry{Characteristic(characteristicOptions[i].Key), score.Spare, opening, c.Today(), false})
		}
	}
	if more := abilityScale.cost(decrepitude.Score) + min(decrepitude.Spare, 100) - p.agingPoints(""); more > 0 {
		p.Aging = append(p.Aging, AgingEntry{Stamina, more, "Decrepitude, from " + c.from, c.Today(), true})
	}
}

var (
	visLot   = regexp.MustCompile(`(?i)^(\d{1,4}) (?:pawns? )?(?:of )?(\p{L}+)(?: vis)?(?: pawns?)?(?:,? in (.+?))?(?: \((magic|faerie|divine|infernal)\))?\.?$`)
	visBreak = regexp.MustCompile(`[,;](?: and)? (\d)| and (\d)`)
)

// vis posts what brings each Art that the source names to its figure. Text that is not plainly pawns stays in the notes.
func (c *copyist) vis(p *Person) {
	var lots Vis
	for item := range strings.Lines(visBreak.ReplaceAllString(c.Texts[statblock.Vis], "\n$1$2")) {
		match := visLot.FindStringSubmatch(strings.TrimSpace(item))
		if match == nil || statblock.HermeticArt(match[2]) == "" || strings.HasPrefix(match[3], "each ") || len(match[3]) > record.MaxLine {
			return
		}
		pawns, _ := strconv.Atoi(match[1])
		lots = append(lots, VisEntry{Form(statblock.HermeticArt(match[2])), pawns, match[3], cmp.Or(Realm(strings.ToLower(match[4])), Magic), opening, 0})
	}
	c.takes(statblock.Vis)
	if len(p.Vis) == 0 {
		p.Vis = lots
		return
	}
	for _, form := range visForms {
		if gap := lots.pawns(form) - p.Vis.pawns(form); gap != 0 && lots.pawns(form) > 0 {
			p.Vis = append(p.Vis, VisEntry{Form: form, Pawns: gap, Realm: Magic, Reason: "Imported from " + c.from})
		}
	}
}

// sahir sorts the arts from the Abilities, since books run the two together.
func (c *copyist) sahir(s *Sahir) {
	var abilities []statblock.Score
	called := false
	c.takes(statblock.Arts)
	for i, score := range slices.Concat(c.Arts, c.Abilities) {
		art, isArt := craftNamed(score.Name)
		summons := strings.Contains(plain(score.Name), "sihr") || strings.HasSuffix(plain(score.Name), "summoning") || (i == 0 && len(c.Arts) > 0 && statblock.HermeticArt(score.Name) == "")
		if !isArt && !called && summons {
			art, isArt, called, s.Calling = SummoningArt, true, true, score.Name
		}
		switch {
		case isArt:
			c.post(&s.Arts[art.index()], score, artScale)
			c.bonus(&s.Being, score, s.artName(art))
		case i < len(c.Arts):
			c.extra("Art: %s", score)
		default:
			abilities = append(abilities, score)
		}
	}
	c.abilities(&s.Being, abilities)
	for _, realm := range realms {
		names := func(name, remark string) bool { return plain(name+" "+remark) == plain(s.Calling+" "+realm.name()) }
		if slices.ContainsFunc(c.Virtues, func(v statblock.Virtue) bool { return names(v.Name, "") }) ||
			slices.ContainsFunc(c.Arts, func(art statblock.Score) bool { return names(art.Name, art.Remark) }) {
			s.Realm = realm
		}
	}
	c.takes(statblock.Spells)
	for _, spell := range c.Spells {
		_, isNaranj := naranjFrom(spell)
		id, err := c.Resolve(spell.Name, naranjKey)
		if _, known := s.known(id); !isNaranj || err != nil {
			c.extra("Spell: %s", spell.Text)
		} else if !known {
			s.Naranjs = append(s.Naranjs, Known{Naranj: id})
		}
	}
}
