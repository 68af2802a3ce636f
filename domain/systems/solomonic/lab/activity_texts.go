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
func (ct *turn) countLevels(naranj *model.Naranj, most int) (seasons.Report, bool) {
	if ct.LevelsWritten += naranj.Level; ct.LevelsWritten > most {
		report := seasons.FallsShort("A season has room for %d levels, and with %s it would be %d.",
			most, naranj.Name, ct.LevelsWritten)
		ct.LevelsWritten, report.Secret = ct.LevelsWritten-naranj.Level, naranj.Sort == model.SummoningSpell
		return report, false
	}
	return seasons.Report{}, true
}

func writeUp(ct *turn, t *task) seasons.Work {
	naranj, who := model.NaranjOf(ct.Books, t.Naranj), ct.who
	notes := slices.DeleteFunc(record.All[*model.LabText](ct.Books.Linking(naranj.ID, model.LabTextKey)),
		func(text *model.LabText) bool { return text.WrittenUp || text.Author != who.ID })
	if !who.HasLearnt(naranj.ID) && len(notes) == 0 {
		ct.Objections.Add("%s neither knows %s nor has notes on it.", who.Name, naranj.Name)
	}
	return seasons.Work{Exposure: who.BestLanguage(), Do: func() seasons.Report {
		if report, fits := ct.countLevels(naranj, levelsWrittenPerScore*who.CastingLanguage()); !fits {
			return report
		}
		use := model.ForInventing
		if !who.HasLearnt(naranj.ID) && len(notes) > 0 {
			use = cmp.Or(notes[0].For, use)
		}
		ct.addText(naranj, use, who.ID, t.Holder)
		return seasons.Done("Written", "%s is written up for others.", naranj.Name)
	}}
}

func copyText(ct *turn, t *task) seasons.Work {
	const scribe = "Profession: Scribe"
	naranj, author, use := model.NaranjOf(ct.Books, t.Naranj), ct.who.ID, model.ForInventing
	if text := model.TextFor(ct.Books, naranj.ID, "", ct.who.ID); text == nil || !text.WrittenUp {
		ct.Objections.Add("%s has no written-up text of %s to copy.", ct.who.Name, naranj.Name)
	} else {
		author, use = text.Author, text.For
	}
	return seasons.Work{Exposure: scribe, Do: func() seasons.Report {
		skill := ct.who.Skill(scribe, ars.Occasion{AtHand: []string{"copy"}})
		if report, fits := ct.countLevels(naranj, levelsCopiedPerScore*int(skill.Value)); !fits {
			return report
		}
		ct.addText(naranj, use, author, t.Holder)
		return seasons.Done("Copied", "The text of %s is copied.", naranj.Name)
	}}
}

func (ct *turn) addText(naranj *model.Naranj, use model.Use, author, holder record.ID) {
	text := model.LabTextKind.New().(*model.LabText)
	text.Naranj, text.For, text.Author, text.Holder = naranj.ID, use, author, cmp.Or(holder, ct.who.ID)
	ct.Create(text, "Text of "+naranj.Name)
}
