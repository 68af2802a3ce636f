package solomonic

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/rules"
)

// Generators invent spirits.
func (*Spirit) Generators() []*rules.Generator {
	return []*rules.Generator{{
		Key: "spirit", Label: "Generate a spirit", About: "A spirit of a realm and a Might, ready to summon.",
		Blank: func() rules.Order { return &spiritOrder{Realm: Magic, Might: 15} },
	}}
}

type spiritOrder struct {
	Realm Realm
	Might int
	Form  Form
}

func (o *spiritOrder) Fields() []record.Field {
	return []record.Field{
		record.OneOf("realm", "Realm", &o.Realm, realmOptions),
		record.Int("might", "Might", &o.Might, 1, maxMight),
		record.OneOf("form", "Form", &o.Form, record.OrUnset("Any", record.Named(forms...))),
	}
}

// Fill gives a mightier spirit more powers, better scores and more vis.
func (o *spiritOrder) Fill(view record.View, source *rand.Rand) ([]record.Record, error) {
	draw := func(words []string) string { return rules.Draw(source, words) }
	spirit, size := SpiritKind.New().(*Spirit), magnitude(o.Might)
	spirit.Realm, spirit.Might, spirit.Form = o.Realm, o.Might, cmp.Or(o.Form, rules.Draw(source, forms))
	nature, temper := natures[spirit.Form], tempers[o.Realm]
	coin := func() string { return draw(jinnStarts) + draw(jinnEnds) }
	spirit.Name = (&rules.NameMaker{View: view}).Make(func() string { return coin() + " " + draw(jinnBynames) })
	spirit.TrueName = coin() + "-" + coin() + "-" + coin()
	// Its sort is no secret, so it tells neither the realm nor the Might.
	spirit.Order, spirit.Mark = "Spirit of "+draw(nature.haunts), draw(nature.marks)
	spirit.Appearance, spirit.Weaknesses = draw(temper.shapes)+", "+nature.look+".", draw(temper.weaknesses)
	spirit.Vis = fmt.Sprintf("%d %s, in %s", size, spirit.Form, nature.vessel)
	spirit.Traits = []Trait{{draw(temper.traits), 1 + source.IntN(3)}}
	for i := range spirit.Characteristics {
		spirit.Characteristics[i] = source.IntN(5) - 2 + min(3, size/3)
	}
	for rank, i := range slices.Sorted(slices.Values(source.Perm(len(nature.powers))[:min(len(nature.powers), 1+size/3)])) {
		power := nature.powers[i]
		spirit.Powers = append(spirit.Powers, Power{
			Name: power.name, Effect: power.effect, Form: spirit.Form, Cost: strconv.Itoa(min(o.Might, 1+i+size/4)), Init: calc.Signed(1 - 2*rank),
		})
	}
	var scores []record.Assignment
	for _, ability := range []string{"Bargain", "Concentration", "Penetration"} {
		score := min(12, 1+size/2+source.IntN(2))
		scores = append(scores, record.Assignment{Path: record.Path("abilities").Child(ability), Text: strconv.Itoa(score)})
	}
	return []record.Record{spirit}, record.Assign(spirit, view, scores...)
}
