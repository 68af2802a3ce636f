package solomonic

import (
	"fmt"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// agingFrom is the age of the first Aging roll.
const agingFrom = 35

// winter brings a birthday, and from 35 an Aging roll.
func (s *stint) winter() {
	p := edit[mortal](s.books, s.who.ID).person()
	p.ApparentAge, p.Age = record.Given(p.ApparentAge.OrInt(p.Age)), min(maxAge, p.Age+1)
	if p.Age < agingFrom && !p.AgesEarly {
		p.ApparentAge = record.Given(min(maxAge, p.ApparentAge.OrInt(0)+1))
	} else {
		s.inScene(s.who.ID, func(scene *scene) {
			s.result.Aged = scene.age(calc.Total{}, s.source("Aging"))
			s.aside(fmt.Sprintf("%s is %d", p.Name, p.Age), sheet.Sentence(s.result.Aged))
		})
	}
	if p.ApparentAge.OrInt(0) == p.Age {
		p.ApparentAge = record.Optional{}
	}
}

// harvest brings in the vis of the sources whose season this is.
func (t *turn) harvest() {
	if t.sources == nil {
		t.sources = record.All[*Source](t.books.Having(sourceKey, "pawns", 1, maxPawns))
		owners := make([]record.ID, len(t.sources))
		for i, source := range t.sources {
			owners[i] = source.Owner
		}
		t.books.Expect(owners)
	}
	for _, source := range t.sources {
		if source.Season != t.season.Season().String() {
			continue
		}
		if owner, found := t.books.Edit[visOwner](source.Owner); found {
			owner.purse().gain(t.books, source.Yield, source.Object, source.Realm, source.Name)
			t.bringsBy(source.Name, fmt.Sprintf("%s gains %s.", owner.Head().Name, handful{source.Yield}))
		}
	}
}

// regainMight gives a point back to each spirit that has been weak all year, unless it is still bound.
func (t *turn) regainMight() {
	for _, weak := range record.All[*Spirit](t.books.Having(spiritKey, "might-lost", 1, maxMight)) {
		if weak.Weakened < t.house.yearOf(t.season) && prisonOf(t.books, weak.ID) == nil {
			spirit := edit[*Spirit](t.books, weak.ID)
			spirit.Might, spirit.Lost = min(maxMight, spirit.Might+1), spirit.Lost-1
			t.bringsBy(spirit.Name, "It regains a point of Might.")
		}
	}
}

func (t *turn) bringsBy(title, text string) {
	if len(t.brought) == 0 {
		t.r.BeginPart("What the season brings")
	}
	t.brought = append(t.brought, title+": "+text)
	t.r.Say(sheet.Step{Title: title, Text: text})
}
