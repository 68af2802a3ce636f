package demons

import (
	"fmt"

	"khatam/domain/reckon"
	"khatam/domain/sheet"
)

// Design lays out a binder's sheet.
func (b *Binder) Design(desk sheet.Desk, page *sheet.Page) {
	read := desk.Read(b)
	page.Notices = append(page.Notices, b.fateNotice(desk)...)
	page.Add("Will and power", b.publicPower(desk))

	used := b.spellLevelsUsed(0)
	learning := sheet.Facts{{Label: "Spell Learning Levels", Value: sheet.Sum(used).Saying(reckon.Number(used.Value) + " used")}}
	if b.SpellLevels.Set {
		learning[0].Value.Text = fmt.Sprintf("%s of %d used", reckon.Number(used.Value), b.SpellLevels.OrInt(0))
	}
	if over := b.overlearning(0); over.Value < 0 {
		learning = append(learning, sheet.Fact{Label: over.Label, Value: sheet.Sum(over).In(sheet.Bad)})
	}
	for _, study := range b.Studies {
		learning = append(learning, sheet.Fact{
			Label: "Studying " + string(study.Alignment),
			Value: sheet.Words(fmt.Sprintf("%s of level %d", reckon.Percent(study.Percent/100), b.knows(study.Alignment)+1)),
		})
	}
	page.Add("Ritual Levels", ritualTable(b.knows), append(learning, read.Facts("mislearnt")...))

	household := read.Facts("grimoire", "chamber")
	for _, familiar := range desk.Linking(b.ID, familiarKey) {
		if id := familiar.Head().ID; desk.Knows(id) {
			household = append(household, sheet.Fact{Label: "Familiar", Value: desk.Link(id)})
		}
	}
	page.Add("Household", household)

	var abstinence sheet.Facts
	if b.FastingSince != 0 {
		days := b.daysFasted(desk.Today())
		abstinence = append(abstinence, sheet.Fact{Label: "Fasting", Value: sheet.Sum(fasting(days)).Saying(reckon.Count(days, "day"))})
	}
	if b.CelibateSince != 0 {
		months := b.monthsCelibate(desk.Today())
		abstinence = append(abstinence, sheet.Fact{Label: "Celibacy", Value: sheet.Sum(celibacy(months)).Saying(reckon.Count(months, "lunar month"))})
	}
	page.Add("Abstinence", abstinence)
	b.addPast(desk, page)
}
