package model

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"khatam/domain/record"
	"khatam/domain/rules"
)

var generators = []*rules.Generator{
	{
		Key: "lord", Label: "Generate a lord", About: "One demon lord, in an empty place among the 666.",
		Blank: func() rules.Order { return &lordOrder{} },
	},
	{
		Key:   "hosts",
		Label: "Generate the hosts",
		About: "A lord for every empty place in the nine hosts of 74, or in one of them.",
		Blank: func() rules.Order { return &hostsOrder{} },
	},
}

// Generators invent lords.
func (d *Demon) Generators() []*rules.Generator {
	if d.lesser {
		return nil
	}
	return generators
}

type lordOrder struct {
	Rank      Rank
	Alignment Alignment
}

func (o *lordOrder) Fields() []record.Field {
	return []record.Field{
		record.OneOf("rank", "Rank", &o.Rank, record.OrUnset("Any", record.Named(LordRanks[:]...))),
		record.OneOf("alignment", "Alignment", &o.Alignment, record.OrUnset("Any", AlignmentOptions)),
	}
}

// Fill leaves the lord without a number where every place that would fit is taken.
func (o *lordOrder) Fill(view record.View, source *rand.Rand) ([]record.Record, error) {
	place := vacancy{
		rank:      cmp.Or(o.Rank, rules.Draw(source, LordRanks[:])),
		alignment: cmp.Or(o.Alignment, rules.Draw(source, alignments[:])),
	}
	if empty := vacancies(view, o.Rank, o.Alignment); len(empty) > 0 {
		place = rules.Draw(source, empty)
	}
	return []record.Record{place.lord(source, &rules.NameMaker{View: view})}, nil
}

type hostsOrder struct{ Alignment Alignment }

func (o *hostsOrder) Fields() []record.Field {
	return []record.Field{record.OneOf("alignment", "Host", &o.Alignment, record.OrUnset("All nine", AlignmentOptions))}
}

func (o *hostsOrder) Fill(view record.View, source *rand.Rand) (lords []record.Record, err error) {
	namer := &rules.NameMaker{View: view}
	for _, place := range vacancies(view, "", o.Alignment) {
		lords = append(lords, place.lord(source, namer))
	}
	if lords == nil {
		err = errors.New("every place has its lord already")
	}
	return lords, err
}

// vacancy is a place among the 666 that no lord of the campaign holds.
type vacancy struct {
	number    record.Optional
	rank      Rank
	alignment Alignment
}

// vacancies lists those of a rank and an alignment. Either may be empty, for any.
func vacancies(view record.View, rank Rank, alignment Alignment) (empty []vacancy) {
	held, host := map[int]bool{}, HouseOf(view).Host
	for _, lord := range record.All[*Demon](view.Having(LordKey, "number", 1, float64(allLords))) {
		held[lord.Number.OrInt(0)] = true
	}
	for number := 1; number <= allLords; number++ {
		place := vacancy{record.Given(number), host.rankOf(number), alignments[(number-1)/hostSize]}
		if !held[number] && cmp.Or(rank, place.rank) == place.rank &&
			cmp.Or(alignment, place.alignment) == place.alignment {
			empty = append(empty, place)
		}
	}
	return empty
}

// leastDL is by rank, from King to Earl. The rules put the lords at 25 to 35, and say no more.
var leastDL = [len(LordRanks)]int{34, 32, 30, 29, 27, 26, 25}

func (v vacancy) lord(source *rand.Rand, namer *rules.NameMaker) *Demon {
	draw := func(words []string) string { return rules.Draw(source, words) }
	standing := slices.Index(LordRanks[:], v.rank)
	lord := LordKind.New().(*Demon)
	lord.Name = namer.Make(func() string { return draw(nameStarts) + draw(nameMiddles) + draw(nameEnds) })
	lord.TrueName = fmt.Sprintf("%s-%s%s-%s%s", draw(nameStarts),
		draw(nameStarts), draw(nameEnds), draw(nameStarts), draw(nameEnds))
	lord.Number, lord.Rank, lord.Alignment, lord.DL = v.number, v.rank, v.alignment, leastDL[standing]+source.IntN(2)
	lord.Legions = record.Given(10*(len(LordRanks)-standing) + source.IntN(10))

	sphere, morals := rules.Draw(source, spheres), v.alignment.Index()/3
	lord.Domain = sphere.domain
	lord.Appearance = fmt.Sprintf("%s, %s. %s", draw(shapes[morals]),
		sphere.token, draw(manners[v.alignment.Index()%3]))
	lord.MinorFavours, lord.MajorFavours = []Line{{sphere.minor}, {draw(commonFavours)}}, []Line{{sphere.major[morals]}}
	lord.Pacts = []Line{{draw(pactGifts) + ", for " + draw(pactPrices[morals])}}
	lord.Forms = []Line{{draw(familiarForms)}}
	lord.Materials = []Requisite{{sphere.material, material}}
	for _, attitude := range []*Attitude{&lord.Fasting, &lord.Celibacy, &lord.Meditation} {
		*attitude = rules.Draw(source, []Attitude{"", "", "", "", Prescribes, Disapproves})
	}
	return lord
}
