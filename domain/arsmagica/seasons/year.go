package seasons

import (
	"fmt"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/checks"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// winter brings a birthday, and from 35 an Aging roll.
func (ct *CharacterTurn) winter() {
	p := ars.MustEdit[ars.Mortal](ct.Books, ct.Who.ID).AsPerson()
	p.ApparentAge, p.Age = record.Given(p.ApparentAge.OrInt(p.Age)), min(ars.MaxAge, p.Age+1)
	if p.Age < ars.AgingFrom && !p.AgesEarly {
		p.ApparentAge = record.Given(min(ars.MaxAge, p.ApparentAge.OrInt(0)+1))
	} else {
		scene := checks.NewScene(ct.Run, ct.actor(ct.Who.ID))
		ct.Resolve(scene, func() {
			ct.Result.Aged = scene.RollAging(ct.LedgerSource("Aging"),
				scene.Actor.SphereBonuses(ct.Books, ars.AgingRolls)...)
			ct.aside(fmt.Sprintf("%s is %d", p.Name, p.Age), sheet.Sentence(ct.Result.Aged))
		})
	}
	if p.ApparentAge.OrInt(0) == p.Age {
		p.ApparentAge = record.Optional{}
	}
}

// collectVis brings in the vis of the sources whose season this is.
func (t *Turn) collectVis() {
	if t.sources == nil {
		t.sources = record.All[*ars.VisSource](t.Books.Having(ars.VisSourceKey, "pawns", 1, ars.MaxPawns))
		owners := make([]record.ID, len(t.sources))
		for i, source := range t.sources {
			owners[i] = source.Owner
		}
		t.Books.Expect(owners)
	}
	for _, source := range t.sources {
		if source.Season != t.Season.Season().String() {
			continue
		}
		if owner, found := t.Books.Edit[ars.VisOwner](source.Owner); found {
			owner.VisLedger().Gain(t.Books, source.Yield, source.Object, source.Realm, source.Name)
			t.Announce(source.Name, fmt.Sprintf("%s gains %s.", owner.Head().Name, ars.PawnList{source.Yield}))
		}
	}
}

// Announce tells of something that the season brings by itself, such as a harvest of vis.
func (t *Turn) Announce(title, text string) {
	if len(t.announced) == 0 {
		t.Run.BeginPart("What the season brings")
	}
	t.announced = append(t.announced, title+": "+text)
	t.Run.Say(sheet.Step{Title: title, Text: text})
}
