package circles

import (
	"fmt"

	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Design lays out a being. What goes on in its mind is for the GM.
func (b *Being) Design(builder sheet.Builder, page *sheet.Page) {
	read := builder.Read(b)
	page.Actions = b.actions(builder.Today())
	mind := read.Facts("me")
	if b.Order != Beyond {
		mind = append(mind, sheet.Fact{
			Label: saveLabel, Value: sheet.Sum(b.save()).Saying(calc.Signed(b.save().Value)),
		})
	}
	mind = append(mind, sheet.Fact{Label: "Save against magic", Value: sheet.Words(calc.Signed(b.MagicSave))})
	page.Add("Mind", append(mind, read.Facts("elemental", "mindless", "player-character", "true-name")...))
	switch {
	case b.Standing != Away:
		page.Add("Standing", append(read.Facts("standing", "master", "since"), b.will(builder)...))
	case b.Fate != "":
		page.Add("Since its release", read.Facts("fate", "grudge"))
	}
	if b.serves() && b.Deal.State != "" {
		page.Add("Deal", read.Facts("deal"))
	}
	page.Add("Its true name is known to", read.Table("name-known-to"))
	if b.Standing == Controlled && builder.ForGM() {
		page.AddWide("If it is provoked today", b.provocationOdds(builder))
	}
}

func (b *Being) actions(today calendar.Date) (actions []sheet.Action) {
	if rebel := b.rebel(today); rebel.Label != "" {
		actions = append(actions, rebel)
	}
	switch b.Standing {
	case Away:
		summon := b.action("Summon", summonKey)
		if len(b.NameKnown) > 0 {
			summon = b.summonByTrueName("Summon", b.NameKnown[0].Maker)
		}
		actions = append(actions, summon)
		if b.Fate != "" {
			actions = append(actions, b.action("It tries to enter a circle", enterKey))
		}
		return actions
	case Controlled:
		actions = append(actions, b.action("Forecast", forecastKey))
	case Loose:
		actions = append(actions, b.action("It tries to enter a circle", enterKey))
	}
	return append(actions, b.action("Deal", dealKey), b.action("Release", releaseKey))
}

func (b *Being) will(builder sheet.Builder) sheet.Facts {
	if b.Standing != Controlled {
		return nil
	}
	if !builder.ForGM() {
		return builder.Read(b).Facts("quiet-since", "attempts", "attempts-used", "patience")
	}
	built, attempts := b.builtUp(builder.Today()), fmt.Sprintf("%d used", b.Used)
	if b.Attempts.Set {
		attempts += fmt.Sprintf(" of %d", b.Attempts.OrInt(0))
	}
	when, chance := b.threat(builder)
	return sheet.List(
		sheet.Fact{Label: "Bonus built up", Value: sheet.Sum(built).Saying(calc.Signed(built.Value))},
		sheet.Fact{Label: "Attempts", Value: sheet.Words(attempts)},
		sheet.Fact{Label: "May rebel", Value: when}, sheet.Fact{Label: "Its chance then", Value: chance},
	)
}

// threat says when a servant may rebel, and with what chance.
func (b *Being) threat(builder sheet.Builder) (when, chance sheet.Cell) {
	switch {
	case b.Standing == Partner && b.Deal.bindsOn(builder.Today()):
		return sheet.Words("its deal holds it").In(sheet.Faint), chance
	case b.Standing == Partner:
		return sheet.Words("nothing holds it").In(sheet.Caution), chance
	case b.broken():
		return sheet.Words("if provoked: its will is broken").In(sheet.Faint), chance
	case !b.restless():
		return sheet.Words("if provoked").In(sheet.Faint), chance
	case b.nextTry() <= builder.Today():
		when = sheet.Words("now").In(sheet.Bad)
	default:
		when = sheet.Words(b.nextTry().String() + ", " + b.nextTry().From(builder.Today()))
	}
	p, save := b.chanceOfRebellion(builder)
	return when, sheet.Sum(save).Saying(calc.Percent(p))
}

func (b *Being) provocationOdds(builder sheet.Builder) sheet.Table {
	table := sheet.Table{Head: []string{"Provocation", "Bonus", "Breaks free", ""}}
	house, me := houseOf(builder), willOf(makerOf(builder, b.Master), record.Optional{})
	for _, p := range provocations {
		save := b.save().Plus(b.builtUp(builder.Today())).Plus(p.term())
		table.Row(sheet.Words(p.label), sheet.Words(calc.Signed(p.bonus)),
			sheet.Sum(save).Saying(calc.Percent(house.chanceOfFreedom(me, save))),
			builder.Do(b.action("Provoke", battleKey).With("provocation", string(p.key))))
	}
	return table
}

// Print gives the GM boxes for the attempts, and room to note each battle.
func (b *Being) Print(builder sheet.Builder, page *sheet.Page) {
	if b.Standing != Controlled || !builder.ForGM() {
		return
	}
	var back sheet.Page
	tracks := sheet.Tracks{{
		Label:  "Bonus built up",
		Boxes:  b.Order.maxBonus(),
		Marked: int(b.builtUp(builder.Today()).Value),
		Note:   fmt.Sprintf("one every %d days", b.Order.period()),
	}}
	if attempts := b.Attempts.OrInt(0); attempts > 0 {
		tracks = append(tracks, sheet.Track{Label: "Attempts", Boxes: attempts, Marked: min(b.Used, attempts)})
	}
	back.AddWide("Battles of wills", tracks, sheet.Ruled(4, "Date", "Provoked by", "Bonus", "Outcome"))
	page.Insert(back)
}
