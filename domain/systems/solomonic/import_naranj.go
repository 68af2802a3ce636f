package solomonic

import (
	"strings"

	"khatam/domain/arsmagica/statblock"
	"khatam/domain/record"
	"khatam/domain/transfer"
)

// naranjFrom gives a spell's sort, art and level, and reports whether it is a naranj at all.
func naranjFrom(spell statblock.Spell) (Naranj, bool) {
	art, isCraft := craftNamed(spell.Art)
	naranj, words := Naranj{Sort: Formulaic, Art: art, Level: spell.Level}, plain(spell.Art)
	switch {
	case isCraft && spell.Ritual:
		naranj.Sort = Ritual
	case isCraft:
	case words == "name of power":
		naranj.Sort = NameOfPower
	case strings.HasSuffix(words, "might") || words == "sihr" || words == "summoning":
		naranj.Sort = SummoningSpell
	default:
		return naranj, false
	}
	return naranj, spell.Level <= maxLevel
}

// naranjArrival takes a naranj's design from the library, where that has the same one.
func naranjArrival(where string, spell statblock.Spell, starters []record.Record) transfer.Incoming {
	printed, _ := naranjFrom(spell)
	same := func(n *Naranj, view record.View) bool {
		return n.sort() == printed.Sort && n.art() == printed.art() && (int(n.level(view).Value) == printed.Level || (n.Spirit != "" && printed.Level == 0))
	}
	return transfer.Incoming{Where: where, Kind: NaranjKind, Name: spell.Name, Fill: func(rec record.Record, filling *transfer.Filling) error {
		n := rec.(*Naranj)
		for _, starter := range starters {
			if known, ok := starter.(*Naranj); ok && filling.Fresh && record.Fold(known.Name) == record.Fold(spell.Name) && same(known, filling) {
				_, err := record.MergeEdits(n, known, n)
				return err
			}
		}
		n.Name = spell.Name
		if !filling.Fresh && same(n, filling) {
			return nil
		}
		n.Sort, n.Level, n.Guideline, n.Parameter = printed.Sort, printed.Level, "", ""
		if printed.art() != SummoningArt {
			n.Art = printed.Art
		}
		// A summoning spell starts with its spirit's name.
		if name, _, _ := strings.Cut(spell.Name, ","); n.Sort == SummoningSpell && n.Spirit == "" {
			if n.Spirit, _ = filling.Resolve(name, spiritKey); n.Spirit == "" {
				filling.Remark("No spirit is named %s. Choose the one that this summons.", name)
			}
		}
		return nil
	}}
}
