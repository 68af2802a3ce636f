package lab

import (
	"cmp"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/seasons"
	"khatam/domain/record"
	"khatam/domain/systems/solomonic/model"
)

// The levels of lab text that a season writes up for each point of language, and copies for each point of Scribe.
const (
	levelsWrittenPerScore = 20
	levelsCopiedPerScore  = 60
)

// countLevels counts a text's levels against what a season can write, and reports false once they run out.
func (s *turn) countLevels(naranj *model.Naranj, most int) (seasons.Report, bool) {
	if s.LevelsWritten += naranj.Level; s.LevelsWritten > most {
		told := seasons.FallsShort("A season has room for %d levels, and with %s it would be %d.",
			most, naranj.Name, s.LevelsWritten)
		s.LevelsWritten, told.Secret = s.LevelsWritten-naranj.Level, naranj.Sort == model.SummoningSpell
		return told, false
	}
	return seasons.Report{}, true
}

func writeUp(s *turn, t *task) seasons.Work {
	naranj, who := model.NaranjOf(s.Books, t.Naranj), s.who
	notes := slices.DeleteFunc(record.All[*model.LabText](s.Books.Linking(naranj.ID, model.LabTextKey)),
		func(text *model.LabText) bool { return text.WrittenUp || text.Author != who.ID })
	if !who.HasLearnt(naranj.ID) && len(notes) == 0 {
		s.Objections.Add("%s neither knows %s nor has notes on it.", who.Name, naranj.Name)
	}
	return seasons.Work{Exposure: who.BestLanguage(), Do: func() seasons.Report {
		if told, fits := s.countLevels(naranj, levelsWrittenPerScore*who.CastingLanguage()); !fits {
			return told
		}
		s.addText(naranj, who.ID, t.Holder)
		return seasons.Done("Written", "%s is written up for others.", naranj.Name)
	}}
}

func copyText(s *turn, t *task) seasons.Work {
	const scribe = "Profession: Scribe"
	naranj, author := model.NaranjOf(s.Books, t.Naranj), s.who.ID
	if text := model.TextFor(s.Books, naranj.ID, s.who.ID); text == nil || !text.WrittenUp {
		s.Objections.Add("%s has no written-up text of %s to copy.", s.who.Name, naranj.Name)
	} else {
		author = text.Author
	}
	return seasons.Work{Exposure: scribe, Do: func() seasons.Report {
		skill := s.who.Skill(scribe, ars.Occasion{AtHand: []string{"copy"}})
		if told, fits := s.countLevels(naranj, levelsCopiedPerScore*int(skill.Value)); !fits {
			return told
		}
		s.addText(naranj, author, t.Holder)
		return seasons.Done("Copied", "The text of %s is copied.", naranj.Name)
	}}
}

func (s *turn) addText(naranj *model.Naranj, author, holder record.ID) {
	text := model.LabTextKind.New().(*model.LabText)
	text.Naranj, text.Author, text.Holder = naranj.ID, author, cmp.Or(holder, s.who.ID)
	s.Create(text, "Text of "+naranj.Name)
}
