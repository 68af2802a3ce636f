package wizardry

import (
	"fmt"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

func (l *List) chance(view record.View) sheet.Cell {
	chance := summoningChance(wizardOf(view, l.Wizard), demonOf(view, l.Demon), l.ready())
	return sheet.Sum(chance).Saying(fmt.Sprintf("%s, fumbling on %d or more",
		percent(float64(needs(chance))), fumblesFrom(chance)))
}

// Design lays out a list.
func (l *List) Design(builder sheet.Builder, page *sheet.Page) {
	read := builder.Read(l)
	page.Actions = []sheet.Action{l.action("Summon", summonKey), l.action("Add and consecrate", prepareKey)}
	if l.Kept != 0 {
		page.Actions = append(page.Actions, l.upkeep())
	}
	page.Add("For",
		append(read.Facts("wizard", "demon", "kept-until"), sheet.Fact{Label: "Chance", Value: l.chance(builder)}))
	page.Add("The ritual", demonOf(builder, l.Demon).demands())
	page.AddWide("The list", l.table(wizardOf(builder, l.Wizard)))
}

func (l *List) table(wizard *Wizard) sheet.Table {
	table, room := sheet.Table{Head: []string{"What", "Type", "Adds", "A week"}}, int(wizard.limit().Value)
	for _, addition := range l.Additions {
		adds, upkeep := sheet.Words("not consecrated").In(sheet.Caution), ""
		if addition.Ready {
			adds, room = sheet.Words("+"+percent(perPreparation)).In(sheet.Good), room-1
			if room < 0 {
				adds = sheet.Words("nothing: over the limit").In(sheet.Faint)
			}
		}
		if addition.needsUpkeep() {
			upkeep = lunars(weeklyLunars) + ", 1 POW"
		}
		table.Row(sheet.Words(addition.What),
			sheet.Words(record.LabelOf(additionSorts, addition.Sort)), adds, sheet.Words(upkeep))
	}
	return table.Trimmed()
}

func listTable(builder sheet.Builder, wizard record.ID) sheet.Table {
	table := sheet.Table{Head: []string{"For", "List", "Chance", "Upkeep due", ""}}
	for _, list := range record.All[*List](builder.Linking(wizard, listKey)) {
		if list.ready() > 0 {
			table.Row(builder.Link(list.Demon), builder.Link(list.ID).Saying(list.Summary()), list.chance(builder),
				sheet.Words(list.Kept.String()), builder.Do(list.action("Summon", summonKey)))
		}
	}
	return table
}
