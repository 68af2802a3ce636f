package checks

import (
	"fmt"

	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// agedIn gives the Characteristics that an Aging total names.
var agedIn = map[int][]ars.Characteristic{
	14: {ars.Quickness}, 15: {ars.Stamina}, 16: {ars.Perception}, 17: {ars.Presence},
	18: {ars.Strength, ars.Stamina},
	19: {ars.Dexterity, ars.Quickness},
	20: {ars.Communication, ars.Presence},
	21: {ars.Intelligence, ars.Perception},
}

// The results of an Aging roll.
const (
	unaged = iota
	agedInLooks
	agedAnywhere
	agedByTable
	agedIntoCrisis
)

var agingResults = []ritual.Option{
	{Key: "none", Label: "No change", Tone: sheet.Good},
	{Key: "looks", Label: "Looks a year older"},
	{Key: "point", Label: "An Aging Point", Tone: sheet.Caution},
	{Key: "named", Label: "Aging Points, by the table", Tone: sheet.Caution},
	{Key: "crisis", Label: "A crisis", Tone: sheet.Bad},
}

func agingBand(total int) int {
	switch {
	case total == 13 || total >= 22:
		return agedIntoCrisis
	case total >= 14:
		return agedByTable
	case total >= 10:
		return agedAnywhere
	case total >= 3:
		return agedInLooks
	}
	return unaged
}

// RollAging makes an Aging roll and says what came of it. The terms are those that magic adds.
func (s *Scene) RollAging(source string, magic ...calc.Total) string {
	r, who := s.Run, s.Actor
	decades := calc.Term("Age ÷ 10, rounded up", (who.Age+9)/10)
	terms := append(who.Virtues.Modifiers(ars.AgingRolls), decades, calc.Term("Living conditions", -who.Living))
	bonus := r.Total(calc.Sum("Aging modifier", append(terms, magic...)...))
	band, throw := r.Roll(ritual.Prompt{
		Key:   "aging",
		Title: "Aging",
		Text:  r.Text("Stress die %s, with no botch. Low is good.", calc.Signed(bonus.Value)),
		Die:   dice.Stress{}, Options: agingResults, Totals: []calc.Total{bonus},
		Read: func(t dice.Throw) int { return agingBand(t.Value + int(bonus.Value)) },
	})
	if band == unaged {
		return "an Aging roll with no effect"
	}
	s.Book(func(p *ars.Person, _ *record.Books) {
		p.ApparentAge = record.Given(min(ars.MaxAge, p.ApparentAge.OrInt(p.Age)+1))
	})
	points, places, told := 1, agedIn[throw.Value+int(bonus.Value)], "a year older in looks"
	if band == agedIntoCrisis {
		all := who.AgingPoints("") + s.aged
		points = ars.AbilityScale.Cost(ars.AbilityScale.Score(all)+1) - all
	}
	if band == agedAnywhere || band == agedIntoCrisis {
		places = []ars.Characteristic{s.chooseCharacteristic(points)}
	}
	for _, in := range places {
		s.aged, told = s.aged+points, fmt.Sprintf("%s, %s in %s", told, calc.Count(points, "Aging Point"), in.Name())
		s.Book(func(p *ars.Person, books *record.Books) { p.GainAgingPoints(books, in, points, source) })
	}
	if band == agedIntoCrisis {
		told += ", and a crisis: " + s.crisis(decades)
	}
	return told
}

func (s *Scene) chooseCharacteristic(points int) ars.Characteristic {
	prompt := ritual.Prompt{
		Key:   "aging-where",
		Title: "Where the years settle",
		Text:  calc.Count(points, "Aging Point") + ", in a Characteristic of the player's choice.",
	}
	room := func(i int) int {
		score := s.Actor.Characteristics[i]
		return ars.Abs(score) - s.Actor.AgingPoints(ars.Characteristic(ars.CharacteristicOptions[i].Key))
	}
	for i, option := range ars.CharacteristicOptions {
		prompt.Options = append(prompt.Options, ritual.Option{Key: option.Key, Label: option.Label})
		if room(i) > room(prompt.Default) {
			prompt.Default = i
		}
	}
	return ars.Characteristic(s.Run.Choose(prompt))
}

// The results of a crisis that can be lived through.
const (
	weekInBed = iota
	monthInBed
	graveIllness
)

var crisisResults = []ritual.Option{
	{Key: "week", Label: "A week in bed"},
	{Key: "month", Label: "A month in bed", Tone: sheet.Caution},
	{Key: "illness", Label: "A grave illness", Tone: sheet.Bad},
	{Key: "terminal", Label: "Fatal without magic", Tone: sheet.Bad},
}

func (s *Scene) crisis(decades calc.Total) string {
	r := s.Run
	bonus := r.Total(calc.Sum(
		"Crisis modifier", decades, calc.Term("Decrepitude", ars.AbilityScale.Score(s.Actor.AgingPoints("")+s.aged)),
	))
	band, throw := r.Roll(ritual.Prompt{
		Key: "crisis", Title: "The crisis", Text: r.Text("Simple die %s.", calc.Signed(bonus.Value)),
		Die: dice.Simple, Options: crisisResults,
		Totals: []calc.Total{bonus},
		Read:   func(t dice.Throw) int { return BandOf(t.Value+int(bonus.Value), 8, 14, 18) },
	})
	switch band {
	case weekInBed:
		return "a week in bed"
	case monthInBed:
		return "a month in bed"
	case graveIllness:
		ease := calc.Term("Ease Factor to live", 3*max(1, throw.Value+int(bonus.Value)-14))
		stamina := calc.Sum("Stamina roll", s.Actor.Characteristics.Term(ars.Stamina))
		if s.RollCheck(Check{Key: "survival", Title: "Surviving the illness", Bonus: stamina, Botch: ars.BotchDice()},
			ease) == Succeeded {
			return "a grave illness, survived"
		}
	}
	if r.Choose(ritual.Prompt{
		Key: "deathbed", Title: "The crisis is fatal", Text: "Only magic can resolve it.", Options: []ritual.Option{
			{Key: "story", Label: "Leave it to the story"}, {Key: "dies", Label: "Death", Tone: sheet.Bad},
		},
	}) == "dies" {
		s.Book(func(p *ars.Person, books *record.Books) {
			p.Wounds = append(p.Wounds, ars.Wound{Severity: ars.Fatal, Cause: "An aging crisis", Since: books.Today()})
		})
		return "death"
	}
	return "an illness that is fatal without magic"
}
