package importer

import (
	"strings"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/arsmagica/statblock"
	"khatam/domain/record"
	"khatam/domain/systems/solomonic/model"
	"khatam/domain/transfer"
)

// naranjFrom gives a spell's sort, art and level, and reports whether it is a naranj at all.
func naranjFrom(spell statblock.Spell) (model.Naranj, bool) {
	art, isCraft := artNamed(spell.Art)
	naranj, words := model.Naranj{Sort: model.Formulaic, Art: art, Level: spell.Level}, catalogue.Plain(spell.Art)
	switch {
	case isCraft && spell.Ritual:
		naranj.Sort = model.Ritual
	case isCraft:
	case words == "name of power":
		naranj.Sort = model.NameOfPower
	case strings.HasSuffix(words, "might") || words == "sihr" || words == "summoning":
		naranj.Sort = model.SummoningSpell
	default:
		return naranj, false
	}
	return naranj, spell.Level <= ars.MaxLevel
}

// incomingNaranj takes a naranj's design from the library, where that has the same one.
func incomingNaranj(where string, spell statblock.Spell, starters []record.Record) transfer.Incoming {
	printed, _ := naranjFrom(spell)
	same := func(n *model.Naranj, view record.View) bool {
		return n.EffectiveSort() == printed.Sort && n.CastingArt() == printed.CastingArt() &&
			(int(n.LevelTotal(view).Value) == printed.Level || (n.Spirit != "" && printed.Level == 0))
	}
	return transfer.Incoming{
		Where: where,
		Kind:  model.NaranjKind,
		Name:  spell.Name,
		Fill: func(rec record.Record, filling *transfer.Filling) error {
			n := rec.(*model.Naranj)
			for _, starter := range starters {
				if known, ok := starter.(*model.Naranj); ok && filling.Fresh &&
					record.Fold(known.Name) == record.Fold(spell.Name) && same(known, filling) {
					_, err := record.MergeEdits(n, known, n)
					return err
				}
			}
			n.Name = spell.Name
			if !filling.Fresh && same(n, filling) {
				return nil
			}
			n.Sort, n.Level, n.Guideline, n.Parameter = printed.Sort, printed.Level, "", ""
			if printed.CastingArt() != model.SummoningArt {
				n.Art = printed.Art
			}
			// A summoning spell starts with its spirit's name.
			if name, _, _ := strings.Cut(spell.Name, ","); n.Sort == model.SummoningSpell && n.Spirit == "" {
				if n.Spirit, _ = filling.Resolve(name, model.SpiritKey); n.Spirit == "" {
					filling.Remark("No spirit is named %s. Choose the one that this summons.", name)
				}
			}
			return nil
		},
	}
}
