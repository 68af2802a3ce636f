package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/record"
)

// pen counts a text's levels against what a season can write, and reports false once they run out.
func (s *stint) pen(naranj *Naranj, most int) (report, bool) {
	if s.penned += naranj.Level; s.penned > most {
		told := fallsShort("A season has room for %d levels, and with %s it would be %d.", most, naranj.Name, s.penned)
		s.penned, told.secret = s.penned-naranj.Level, naranj.Sort == SummoningSpell
		return told, false
	}
	return report{}, true
}

func writeUp(s *stint, t *Task) chore {
	naranj, who := naranjOf(s.books, t.Naranj), s.who
	notes := slices.DeleteFunc(record.All[*LabText](s.books.Linking(naranj.ID, labTextKey)), func(text *LabText) bool { return text.WrittenUp || text.Author != who.ID })
	if _, known := who.known(naranj.ID); !known && len(notes) == 0 {
		s.objections.Add("%s neither knows %s nor has notes on it.", who.Name, naranj.Name)
	}
	return chore{exposure: who.bestLanguage(), do: func() report {
		if told, fits := s.pen(naranj, 20*who.castingLanguage()); !fits {
			return told
		}
		s.scribe(naranj, who.ID, t.Holder)
		return done("Written", "%s is written up for others.", naranj.Name)
	}}
}

func copyText(s *stint, t *Task) chore {
	const scribe = "Profession: Scribe"
	naranj, author := naranjOf(s.books, t.Naranj), s.who.ID
	if text := textFor(s.books, naranj.ID, s.who.ID); text == nil || !text.WrittenUp {
		s.objections.Add("%s has no written-up text of %s to copy.", s.who.Name, naranj.Name)
	} else {
		author = text.Author
	}
	return chore{exposure: scribe, do: func() report {
		if told, fits := s.pen(naranj, 60*int(s.who.skill(scribe, occasion{atHand: []string{"copy"}}).Value)); !fits {
			return told
		}
		s.scribe(naranj, author, t.Holder)
		return done("Copied", "The text of %s is copied.", naranj.Name)
	}}
}

func (s *stint) scribe(naranj *Naranj, author, holder record.ID) {
	text := LabTextKind.New().(*LabText)
	text.Naranj, text.Author, text.Holder = naranj.ID, author, cmp.Or(holder, s.who.ID)
	s.create(text, "Text of "+naranj.Name)
}
