package solomonic

import (
	"context"
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Design lays out a sahir's sheet, with what can be done from each line.
func (s *Sahir) Design(builder sheet.Builder, page *sheet.Page) {
	who := actorOf(builder, s.ID)
	if episode, away := record.Find[*Episode](builder, s.Bayna); away {
		text := s.Name + " is in Bayna."
		if builder.Knows(episode.ID) && builder.Read(episode).Sees("returns") {
			text = fmt.Sprintf("%s is in Bayna until %s (%s).", s.Name, episode.Returns, episode.Returns.From(builder.Today()))
		}
		page.Notices = append(page.Notices, sheet.Notice{Text: text, Tone: sheet.Caution})
		page.Actions = append(page.Actions, action("Return from Bayna", returnKey, "sahir", s.ID))
	}
	if s.Creation.Ongoing && builder.Audience == sheet.GM {
		left := s.budget(builder).left()
		page.Notices = append(page.Notices, sheet.Notice{Text: fmt.Sprintf("Still being made, with %s experience left. Edit shows the guide.", calc.Format(left.Value)), Tone: sheet.Faint})
	}
	page.AddWide("", s.characteristicTable())
	page.AddWide("Spirits present", s.spiritTable(builder))
	page.AddWide("Naranjs", s.naranjTable(builder))
	page.AddWide("Active rituals and delayed spells", s.effectTable(builder))
	page.AddWide("Duties", s.dutyTable(builder))
	page.Add("Arts", s.artTable(builder, who))
	condition := s.conditionFacts(builder)
	if s.Owed > 0 {
		condition = append(condition, sheet.Fact{Label: "Corruption owed", Value: sheet.Words(calc.Count(s.Owed, "point")).In(sheet.Caution)})
	}
	page.Add("Condition", s.fatigueBoxes(), condition, s.woundTable(builder))
	page.Add("Vis", s.Vis.table(builder))
	page.Add("Khadim bonds", linkingTable(builder, s.ID, bondKey))
	page.Add("Bindings", linkingTable(builder, s.ID, bindingKey))
	page.Add("Projects", s.projectTable(builder))
	page.Add("Abilities", s.abilityTable(builder))
	s.addCharacter(builder.Read(s), page)
	page.AddWide("Seasons", seasonLog(builder, s.ID))
	page.AddWide("Warping and Fatra Bayna", s.warpingLine(builder), s.warpingTable(builder))
}

func (s *Sahir) artTable(builder sheet.Builder, who *actor) sheet.Table {
	table := sheet.Table{Head: []string{"", "Score", "Total", "Defense bonus"}}
	for _, art := range arts {
		if art != SummoningArt && !s.opened(art) {
			continue
		}
		name, total, defense := s.artName(art), who.printed(art), sheet.Cell{}
		if art == SummoningArt {
			name += " (" + s.Realm.name() + ")"
		} else if bonus := who.defense(art); bonus.Value > 0 {
			defense = signedCell(bonus.Noted("For " + crafts[art].defense))
		}
		table.Row(sheet.Words(name), s.scoreCell(builder, s.artName(art), s.Arts[art.index()], artScale), signedCell(total), defense)
	}
	return table.Trimmed()
}

func (s *Sahir) spiritTable(builder sheet.Builder) sheet.Table {
	table := sheet.Table{Head: []string{"Spirit", "Strength", "Standing", "Terms", "", ""}}
	for _, a := range s.Spirits {
		if builder.Knows(a.Spirit) {
			with := func(label, procedure string) sheet.Cell {
				return builder.Do(action(label, procedure, "sahir", s.ID).With("spirit", string(a.Spirit)))
			}
			standing := a.standing(builder.Today())
			if bond := bondOn(builder, a.Spirit); bond != nil && bond.Sahir == s.ID && builder.Knows(bond.ID) {
				standing = sheet.Dotted("khadim", standing)
			}
			table.Row(builder.Link(a.Spirit), sheet.Words(calc.Signed(a.Strength)), sheet.Words(standing), sheet.Words(a.Terms).In(sheet.Faint),
				with("Bargain", bargainKey), with("Dismiss", dismissKey))
		}
	}
	return table.Trimmed()
}

// naranjTable gives each naranj's total as the book prints it, and for the GM its chance as things stand.
func (s *Sahir) naranjTable(builder sheet.Builder) sheet.Table {
	table, who := sheet.Table{Head: []string{"Naranj", "Art and level", "Total", "Chance now", ""}}, actorOf(builder, s.ID)
	for _, naranj := range s.repertoire(builder, everySort...) {
		if !builder.Knows(naranj.ID) || !builder.Knows(naranj.Spirit) {
			continue
		}
		var setup ritual.Setup
		var do sheet.Action
		procedure, goals := Casting, []ritual.Outcome{Cast, Strained}
		switch naranj.sort() {
		case SummoningSpell:
			setup, procedure, goals = &Summons{Sahir: s.ID, Spirit: naranj.Spirit}, Summoning, []ritual.Outcome{Summoned}
			do = action("Summon", summonKey, "sahir", s.ID).With("spirit", string(naranj.Spirit))
		case Formulaic, Ritual:
			setup, do = &Spell{Sahir: s.ID, Naranj: naranj.ID}, action("Cast", castKey, "sahir", s.ID).With("naranj", string(naranj.ID))
		}
		total, chance := who.printed(naranj.art()), sheet.Cell{}
		if setup != nil && builder.Audience == sheet.GM {
			chance = chanceCell(procedure, setup.Plan(builder), goals)
		}
		table.Row(builder.Link(naranj.ID), sheet.Words(naranj.Summary()).In(sheet.Faint), signedCell(total), chance, builder.Do(do))
	}
	return table.Trimmed()
}

// chanceCell comes from the procedure itself, so the page can never disagree with the ritual.
func chanceCell(procedure *ritual.Procedure, plan ritual.Plan, goals []ritual.Outcome) sheet.Cell {
	if len(plan.Objections) > 0 {
		return sheet.Sum(calc.Total{Label: "Not now", Note: plan.Objections[0]}).Saying("not now").In(sheet.Faint)
	}
	odds, err := procedure.Odds(context.Background(), plan, ritual.Script{})
	if err != nil {
		return sheet.Cell{}
	}
	var terms []calc.Total
	p := 0.0
	for _, ending := range procedure.Endings {
		if chance, possible := odds[ending.Outcome]; possible {
			terms = append(terms, calc.Term(ending.Label, 100*chance))
			if slices.Contains(goals, ending.Outcome) {
				p += chance
			}
		}
	}
	return sheet.Sum(calc.Formula("Chance in 100", 100*p, "with no vis or Confidence added", terms...)).Saying(calc.Percent(p))
}

func (s *Sahir) effectTable(builder sheet.Builder) sheet.Table {
	table := sheet.Table{Head: []string{"Naranj", "Maintained by", "On", "State", "", ""}}
	names := s.effectNames()
	for i, e := range s.Effects {
		if !builder.Knows(e.Naranj) || !builder.Knows(e.Spirit) || !builder.Knows(e.Target) {
			continue
		}
		var test sheet.Cell
		if e.Ritual {
			test = builder.Do(action("Distract", concentrateKey, "sahir", s.ID).With("ritual", names[i]))
		}
		label := "Cancel"
		if e.Dormant {
			label = "Release or cancel"
		}
		table.Row(sheet.Words(e.Name), builder.Link(e.Spirit), builder.Link(e.Target), sheet.Words(e.state(builder)).In(sheet.Faint),
			test, builder.Do(action(label, cancelKey, "sahir", s.ID).With("ritual", names[i])))
	}
	return table.Trimmed()
}

func (e *Effect) state(view record.View) string {
	switch today := view.Today(); {
	case e.Manifests > today || !e.Ritual:
		return "manifests " + e.Manifests.From(today)
	case e.Dormant:
		return "dormant"
	case e.Resisted:
		return "did not penetrate"
	case e.Art == Astrology:
		return fmt.Sprintf("+%d Penetration on its target", e.Level)
	case e.Art == Travel:
		return fmt.Sprintf("Second Sight and Magic Sensitivity %d", magnitude(e.Level))
	case e.Art == Physic && e.Boon != "":
		return record.LabelOf(boonOptions, e.Boon)
	}
	return "active"
}

func (s *Sahir) dutyTable(builder sheet.Builder) sheet.Table {
	table := sheet.Table{Head: []string{"Duty", "Owed to", "Due", ""}}
	names := s.dutyNames()
	for i, duty := range s.Duties {
		due := sheet.Cell{}
		if duty.Due != 0 {
			due = sheet.Words(duty.Due.String() + ", " + duty.Due.From(builder.Today()))
			if duty.Due <= builder.Today() {
				due.Tone = sheet.Bad
			}
		}
		if builder.Knows(duty.Spirit) {
			table.Row(sheet.Words(duty.What), builder.Link(duty.Spirit), due, builder.Do(action("Settle", dutyKey, "sahir", s.ID).With("duty", names[i])))
		}
	}
	return table.Trimmed()
}
