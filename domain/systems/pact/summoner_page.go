package pact

import (
	"fmt"
	"slices"

	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Design lays out a summoner's sheet.
func (s *Summoner) Design(desk sheet.Desk, page *sheet.Page) {
	read := desk.Read(s)
	for _, owed := range s.owing(desk) {
		if desk.Knows(owed.ID) {
			page.Notices = append(page.Notices, sheet.Notice{Text: "Power is withheld until this is answered. " + owed.demanded(), Tone: sheet.Bad})
			page.Actions = append(page.Actions, owed.answer())
		}
	}
	page.Actions = append(page.Actions, s.action("Cast", castKey), s.action("Forecast", forecastKey).With("castings", "20"))
	page.Add("Pact clock", clock(s.Clock).dial(0))
	facts := append(read.Facts("patron", "conduct"), sheet.Fact{Label: "Power", Value: s.power(desk)})
	if s.Harm > 0 {
		facts = append(facts, read.Facts("harm")...)
	}
	if s.Slowed > 0 {
		facts = append(facts, sheet.Fact{Label: "Speed", Value: sheet.Words(reckon.Count(s.Slowed, "step") + " lost until a rest").In(sheet.Caution)})
	}
	page.Add("The pact", facts, s.castingTable(desk))
	page.AddWide("Spell-book", s.spellTable(desk))
	page.AddWide("Ledger", s.ledgerTable(desk))
}

func (s *Summoner) action(label, procedure string) sheet.Action {
	return sheet.Action{Label: label, Procedure: procedure}.With("summoner", string(s.ID))
}

func (s *Summoner) power(desk sheet.Desk) sheet.Cell {
	if len(s.owing(desk)) > 0 {
		return sheet.Words("withheld").In(sheet.Bad)
	}
	return sheet.Words("flows").In(sheet.Good)
}

// castingTable gives the chance of each rung.
func (s *Summoner) castingTable(desk sheet.Desk) sheet.Table {
	house, bonus := houseOf(desk), castingBonus(s.Presence)
	odds := ritual.Glance(func(r *ritual.Run) ritual.Outcome { return house.climb(r, bonus) })
	why := sheet.Sum(bonus.Noted(fmt.Sprintf("3d6 and this: %d is a partial and %d the full result", house.Partial, house.Full)))
	heads, cells := []string{"Presence"}, []sheet.Cell{sheet.Words(reckon.Signed(bonus.Value))}
	for _, rung := range rungs {
		heads, cells = append(heads, rung.Label), append(cells, why.Saying(reckon.Percent(odds[rung.Outcome])).In(rung.Tone))
	}
	return sheet.Table{Across: true, Head: heads, Rows: [][]sheet.Cell{cells}}
}

// spellBook lists the spells that the audience knows of, the smallest first.
func (s *Summoner) spellBook(desk sheet.Desk) (spells []*Spell) {
	for _, id := range s.spellIDs() {
		if spell, found := record.Find[*Spell](desk, id); found && desk.Knows(id) {
			spells = append(spells, spell)
		}
	}
	place := func(spell *Spell) int {
		return record.IndexOf(magnitudes, spell.Magnitude)
	}
	slices.SortStableFunc(spells, func(a, b *Spell) int { return place(a) - place(b) })
	return spells
}

func (s *Summoner) spellTable(desk sheet.Desk) sheet.Table {
	table := sheet.Table{Head: []string{"Spell", "Costs", "Harm", "Effect", ""}}
	table.Row(sheet.Words(rebuke.Name), sheet.Words("free"), sheet.Words(reckon.Number(rebukeHarm)), sheet.Words(rebuke.Effect), desk.Do(s.action("Cast", rebukeKey)))
	for _, spell := range s.spellBook(desk) {
		cost, harm := sheet.Words(spell.Magnitude.cost()), sheet.Cell{}
		if _, fills := clock(s.Clock).after(spell.Magnitude.ticks()); fills {
			cost = cost.Saying(cost.Text + ", fills it").In(sheet.Bad)
		}
		if spell.Harm > 0 {
			harm = sheet.Sum(s.harmOf(spell))
		}
		table.Row(desk.Link(spell.ID), cost, harm, sheet.Words(spell.Effect), desk.Do(s.action("Cast", castKey).With("spell", string(spell.ID))))
	}
	return table
}

var ledgerHeads = []string{"Since", "Sort", "What", "Stands"}

func (s *Summoner) ledgerTable(desk sheet.Desk) sheet.Table {
	table := sheet.Table{Head: append(slices.Clip(ledgerHeads), "")}
	for _, owed := range s.ledger(desk) {
		if owed.State != closed && desk.Knows(owed.ID) {
			table.Row(sheet.Words(owed.Made.String()), desk.Link(owed.ID).Saying(owed.Demand.label()), sheet.Words(owed.What), owed.stateCell(), desk.Do(owed.answer()))
		}
	}
	return table
}

// Print adds the table of collections, and room in the ledger.
func (s *Summoner) Print(desk sheet.Desk, page *sheet.Page) {
	var back sheet.Page
	page.Take("Ledger")
	ledger := s.ledgerTable(desk)
	ledger.Head = ledgerHeads // without the buttons, which would be given room to write in
	for i, row := range ledger.Rows {
		ledger.Rows[i] = row[:len(ledgerHeads)]
	}
	back.AddWide("Ledger", ledger.WithRoom(4))
	back.AddWide("When the clock fills", demandTable())
	page.Insert(back)
}

// BlankSheet has an empty clock to tick.
func (s *Summoner) BlankSheet(page *sheet.Page) {
	page.Add("Pact clock", clock(0).dial(0))
	page.Add("The pact", sheet.Facts{{Label: "Patron", Value: sheet.ToFill}, {Label: "It wants", Value: sheet.ToFill}, {Label: "Presence", Value: sheet.ToFill}})
	page.AddWide("Spell-book", sheet.Ruled(7, "Spell", "Costs", "Harm", "Effect"))
	page.AddWide("Ledger", sheet.Ruled(5, ledgerHeads...))
	page.AddWide("When the clock fills", demandTable())
}

// Cards gives a card for each spell in the book.
func (s *Summoner) Cards(desk sheet.Desk) []sheet.Page {
	cards := rebuke.Cards(desk)
	for _, spell := range s.spellBook(desk) {
		stepped := *spell
		stepped.Harm = int(s.harmOf(spell).Value)
		cards = append(cards, stepped.Cards(desk)...)
	}
	return cards
}
