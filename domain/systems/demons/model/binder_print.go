package model

import (
	"strconv"

	"khatam/domain/calc"
	"khatam/domain/sheet"
)

// Print heads a binder's sheet with the figures of a summoning, and leaves room to keep the books in pencil.
func (b *Binder) Print(builder sheet.Builder, page *sheet.Page) {
	speech := calc.Term("Old Speech points", b.OldSpeech)
	score := func(label string, value float64) sheet.Fact {
		return sheet.Fact{Label: label, Value: sheet.Words(calc.Format(value))}
	}
	var front, back sheet.Page
	page.Take("Will and power")
	front.AddWide("Will and power", sheet.Scores{
		score("Binder Level", float64(b.Level)), score("Willpower", float64(b.Willpower)),
		{Label: "ChMod(Wp)", Value: sheet.Words(calc.Signed(b.WillpowerMod))},
		score("In battle", b.battleWill().Value), score("Old Speech", speech.Value),
		score("OSK", SpeechKnowledge(speech).Value), score("OSF", fluency(speech).Value),
	})
	front.Add("Ritual Levels", page.Take("Ritual Levels")...)
	front.Add("Throw", b.throwTable(builder), sheet.Prose{
		Text: "As things stand today. Meditation, experience of the demon and its disapproval change it.", Aside: true,
	})
	front.Add("Spell Points", b.pointsFacts(), sheet.Ruled(4, "For", "Spent", "Left"))
	page.Prepend(front)
	back.AddWide("Summonings since this was printed", sheet.Ruled(5, summoningHeads...))
	page.Insert(back)
}

// BlankSheet adds to the form's fields the books that a binder keeps in play.
func (b *Binder) BlankSheet(page *sheet.Page) {
	page.RuleFields(b.Fields())
	page.AddWide("Summonings", sheet.Ruled(10, summoningHeads...))
	page.AddWide("Pacts and favours", sheet.Ruled(6, "What", "With", "Price", "Falls due"))
}

var summoningHeads = []string{"Demon", "Date", "As", "Outcome", "Willpower experience"}

// throwTable is the binder's T for a demon of each alignment whose ritual they know.
func (b *Binder) throwTable(builder sheet.Builder) sheet.Table {
	table := sheet.Table{Head: []string{"Ritual", "RL", "Can call", "T"}}
	who := Thrower{
		Level: b.Level, WillMod: float64(b.WillpowerMod),
		Speech: calc.Term("Old Speech points", b.OldSpeech), Overlearning: b.Overlearning(0),
		DaysFasted: b.DaysFasted(builder.Today()), MonthsCelibate: b.MonthsCelibate(builder.Today()),
	}
	for _, alignment := range alignments {
		if levels := b.Knows(alignment); levels > 0 {
			table.Row(sheet.Words(string(alignment)), sheet.Words(strconv.Itoa(levels)), sheet.Words(reachOf(levels)),
				sheet.Sum(who.Throw(b.Name, levels, 0, new(Demon), HouseOf(builder))).In(sheet.Accent))
		}
	}
	return table
}

// reachOf names the highest rank that so many Ritual Levels can summon.
func reachOf(levels int) string {
	for _, rank := range LordRanks {
		if rank.RitualLevels() <= levels {
			return "up to " + rank.plural()
		}
	}
	if levels >= Lesser.RitualLevels() {
		return "lesser demons"
	}
	return "none yet"
}

func (b *Binder) pointsFacts() sheet.Facts {
	if !b.SpellPoints.Set {
		return sheet.Facts{{Label: "When rested", Value: sheet.ToFill}}
	}
	return sheet.Facts{
		{Label: "When rested", Value: sheet.Words(calc.Format(b.SpellPoints.Value))},
		{Label: "Left today", Value: sheet.Words(calc.Format(b.PointsLeft().Value))},
	}
}
