package model

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/rules"
)

// Generators invent spirits.
func (*Spirit) Generators() []*rules.Generator {
	return []*rules.Generator{{
		Key: "spirit", Label: "Generate a spirit", About: "A spirit of a realm and a Might, ready to summon.",
		Blank: func() rules.Order { return &spiritOrder{Realm: ars.Magic, Might: 15} },
	}}
}

type spiritOrder struct {
	Realm ars.Realm
	Might int
	Form  ars.Form
}

func (o *spiritOrder) Fields() []record.Field {
	return []record.Field{
		record.OneOf("realm", "Realm", &o.Realm, ars.RealmOptions),
		record.Int("might", "Might", &o.Might, 1, ars.MaxMight),
		record.OneOf("form", "Form", &o.Form, record.OrUnset("Any", record.Named(ars.Forms...))),
	}
}

// Fill gives a mightier spirit more powers, better scores and more vis.
func (o *spiritOrder) Fill(view record.View, source *rand.Rand) ([]record.Record, error) {
	draw := func(words []string) string { return rules.Draw(source, words) }
	spirit, size := SpiritKind.New().(*Spirit), ars.Magnitude(o.Might)
	spirit.Realm, spirit.Might, spirit.Form = o.Realm, o.Might, cmp.Or(o.Form, rules.Draw(source, ars.Forms))
	nature, temper := traitsByForm[spirit.Form], traitsByRealm[o.Realm]
	newName := func() string { return draw(jinnStarts) + draw(jinnEnds) }
	spirit.Name = (&rules.NameMaker{View: view}).Make(func() string { return newName() + " " + draw(jinnBynames) })
	spirit.TrueName = newName() + "-" + newName() + "-" + newName()
	// Its sort is no secret, so it tells neither the realm nor the Might.
	spirit.Order, spirit.Mark = "Spirit of "+draw(nature.haunts), draw(nature.marks)
	spirit.Appearance, spirit.Weaknesses = draw(temper.shapes)+", "+nature.look+".", draw(temper.weaknesses)
	spirit.Vis = fmt.Sprintf("%d %s, in %s", size, spirit.Form, nature.vessel)
	spirit.Traits = []ars.Trait{{Name: draw(temper.traits), Score: 1 + source.IntN(3)}}
	for i := range spirit.Characteristics {
		spirit.Characteristics[i] = source.IntN(5) - 2 + min(3, size/3)
	}
	chosen := source.Perm(len(nature.powers))[:min(len(nature.powers), 1+size/3)]
	for rank, i := range slices.Sorted(slices.Values(chosen)) {
		power := nature.powers[i]
		spirit.Powers = append(spirit.Powers, ars.Power{
			Name: power.name, Effect: power.effect, Form: spirit.Form,
			Cost: strconv.Itoa(min(o.Might, 1+i+size/4)), Init: calc.Signed(1 - 2*rank),
		})
	}
	var scores []record.Assignment
	for _, ability := range []string{"Bargain", "Concentration", "Penetration"} {
		score := min(12, 1+size/2+source.IntN(2))
		scores = append(scores, record.Assignment{
			Path: record.Path("abilities").Child(ability), Text: strconv.Itoa(score),
		})
	}
	return []record.Record{spirit}, record.Assign(spirit, view, scores...)
}
