package model

import (
	"fmt"

	"khatam/domain/calc"
	"khatam/domain/sheet"
)

// Design lays out a binder's sheet.
func (b *Binder) Design(builder sheet.Builder, page *sheet.Page) {
	read := builder.Read(b)
	page.Notices = append(page.Notices, b.fateNotice(builder)...)
	page.Add("Will and power", b.powerFacts())

	used := b.spellLevelsUsed(0)
	learning := sheet.Facts{{
		Label: "Spell Learning Levels", Value: sheet.Sum(used).Saying(calc.Format(used.Value) + " used"),
	}}
	if b.SpellLevels.Set {
		learning[0].Value.Text = fmt.Sprintf("%s of %d used", calc.Format(used.Value), b.SpellLevels.OrInt(0))
	}
	if over := b.Overlearning(0); over.Value < 0 {
		learning = append(learning, sheet.Fact{Label: over.Label, Value: sheet.Sum(over).In(sheet.Bad)})
	}
	for _, study := range b.Studies {
		learning = append(learning, sheet.Fact{
			Label: "Studying " + string(study.Alignment),
			Value: sheet.Words(fmt.Sprintf("%s of level %d",
				calc.Percent(study.Percent/100), b.Knows(study.Alignment)+1)),
		})
	}
	page.Add("Ritual Levels", ritualTable(b.Knows), append(learning, read.Facts("mislearnt")...))

	household := read.Facts("grimoire", "chamber")
	for _, familiar := range builder.Linking(b.ID, FamiliarKey) {
		id := familiar.Head().ID
		household = append(household, sheet.Fact{Label: "Familiar", Value: builder.Link(id)})
	}
	page.Add("Household", household)

	var abstinence sheet.Facts
	if b.FastingSince != 0 {
		days := b.DaysFasted(builder.Today())
		abstinence = append(abstinence, sheet.Fact{
			Label: "Fasting", Value: sheet.Sum(fasting(days)).Saying(calc.Count(days, "day")),
		})
	}
	if b.CelibateSince != 0 {
		months := b.MonthsCelibate(builder.Today())
		abstinence = append(abstinence, sheet.Fact{
			Label: "Celibacy", Value: sheet.Sum(celibacy(months)).Saying(calc.Count(months, "lunar month")),
		})
	}
	page.Add("Abstinence", abstinence)
	b.addPast(builder, page)
}
