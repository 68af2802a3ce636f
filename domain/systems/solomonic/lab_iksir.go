package solomonic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

func alIksir(b *bench, t *Task) job {
	spirit := b.spirit
	job := job{art: b.highestArt(), ability: "Medicine"}.amount(t.Pawns, perPawnOfIksir)
	job.cost = (handful{{spirit.Form, t.Pawns.OrInt(1)}})
	if !b.needsSpirit("Al-Iksir") {
		return job
	}
	job.drain = t.Pawns.OrInt(min(b.visLimit(job.art), spirit.Might, b.spare(spirit.Form)))
	job.do = func(reach int) report {
		points := min(reach/perPawnOfIksir, b.visLimit(job.art), spiritOf(b.books, spirit.ID).Might)
		if spare := b.spare(spirit.Form); spare < points && !t.Pawns.Set {
			b.warnings.Add("The lab total allows %s, and only %d %s is left.", calc.Count(points, "point"), spare, spirit.Form)
			points = spare
		}
		if points < 1 {
			return fallsShort("A point takes a lab total of %d and a pawn of %s.", perPawnOfIksir, spirit.Form)
		}
		b.pay(handful{{spirit.Form, points}}, "Al-Iksir")
		edit[*Spirit](b.books, spirit.ID).weaken(points, b.books.Today())
		if summoner, isSahir := b.books.Edit[*Sahir](b.summoner.ID); isSahir {
			summoner.release(spirit.ID)
		}
		d := &draught{bench: b, drinker: edit[mortal](b.books, b.who.ID).person()}
		d.drinker.AgesEarly = true
		gifts, _ := spendPoints(b.r, "Al-Iksir", "The elixir gives", points, d.gifts)
		prices, _ := spendPoints(b.r, "Price", "The elixir takes", points, d.prices)
		return done(calc.Count(points, "point"), "%s drinks Al-Iksir, and %s goes free. %s.", b.who.Name, spirit.Name, strings.Join(append(gifts, prices...), ". "))
	}
	return job
}

// draught is the spending of Al-Iksir Points.
type draught struct {
	*bench
	drinker *Person
}

func (d *draught) younger(age, looks int) {
	p := d.drinker
	p.ApparentAge, p.Age = record.Given(max(0, p.ApparentAge.OrInt(p.Age)-looks)), max(0, p.Age-age)
	if p.ApparentAge.OrInt(0) == p.Age {
		p.ApparentAge = record.Optional{}
	}
}

func (d *draught) gifts() []ware {
	p := d.drinker
	wares := []ware{
		{"age", "Two years younger", 1, nil, func() string {
			d.younger(2, 2)
			return fmt.Sprint("Age falls to ", p.Age)
		}},
		{"looks", "Looks ten years younger", 1, nil, func() string {
			d.younger(0, 10)
			return fmt.Sprint("Apparent age falls to ", p.ApparentAge.OrInt(p.Age))
		}},
	}
	for i, option := range characteristicOptions {
		which, score := Characteristic(option.Key), &p.Characteristics[i]
		if p.agingPoints(which) > 0 {
			wares = append(wares, ware{"point-" + option.Key, "An Aging Point off " + option.Label, 1, nil, func() string {
				// It goes on counting toward Decrepitude, which nothing removes.
				source, today := d.source("Al-Iksir"), d.books.Today()
				p.Aging = append(p.Aging, AgingEntry{which, -1, source, today, false}, AgingEntry{which, 1, source, today, true})
				return "An Aging Point leaves " + option.Label
			}})
		}
		if p.Declined[i] > 0 {
			wares = append(wares, ware{"raise-" + option.Key, option.Label + " +1", max(1, abs(*score)), nil, func() string {
				*score, p.Declined[i] = *score+1, p.Declined[i]-1
				return option.Label + " rises to " + calc.Signed(*score)
			}})
		}
	}
	return wares
}

// madness is the score at which an eccentric trait stops rising.
const madness = 10

func (d *draught) prices() []ware {
	p, trait, flaw := d.drinker, "Eccentric", Virtue{Weight: MinorFlaw}
	var wares []ware
	if known := slices.DeleteFunc(slices.Clone(p.Abilities), func(a Ability) bool { return a.Experience.points() <= 0 }); len(known) > 0 {
		names, forgotten := make([]string, len(known)), known[0].Name
		for i := range known {
			names[i] = known[i].Name
		}
		wares = append(wares, ware{"memories", "Lose memories", 1, record.Listed{record.OneOf("ability", "Of", &forgotten, record.Named(names...))}, func() string {
			ability := cmp.Or(p.ability(forgotten), p.ability(names[0]))
			lost := min(ability.Experience.points(), d.simpleDie("memories", "Memories lost", "So many points of experience."))
			ability.Experience.post(d.books, -lost, d.source("Al-Iksir"))
			return fmt.Sprintf("%s loses %d experience", ability.Name, lost)
		}})
	}
	return append(wares,
		ware{"warping", "2 Warping Points, and a check for Fatra Bayna", 1, nil, d.warp},
		ware{"trait", "An eccentric trait", 2, record.Listed{record.Line("name", "Trait", &trait).Needed()}, func() string {
			i := slices.IndexFunc(p.Traits, func(t Trait) bool { return plain(t.Name) == plain(trait) })
			if i < 0 {
				i, p.Traits = len(p.Traits), append(p.Traits, Trait{trait, 2})
			}
			p.Traits[i].Score = min(maxScore, p.Traits[i].Score+1)
			return trait + " " + calc.Signed(p.Traits[i].Score) + []string{"", ", an obsession", ", a madness"}[bandOf(p.Traits[i].Score, 5, madness-1)]
		}},
		ware{"flaw", "A Minor Flaw", 3, record.Listed{record.Line("name", "Minor Flaw", &flaw.Name).Needed()}, func() string {
			p.Virtues = append(p.Virtues, flaw)
			return "Gained the Minor Flaw " + flaw.Name
		}},
	)
}

// warp gives two points and the check. A sahir who is in Bayna already has no second check to make.
func (d *draught) warp() string {
	cause, told := d.source("Al-Iksir"), "2 Warping Points"
	away := sheetOf(d.books, d.who.ID).Bayna != ""
	d.inScene(d.who.ID, func(s *scene) {
		s.warp(leastForBayna, cause)
		s.confidence = s.who.ConfidencePoints
		if !away && d.r.Inner(FatraBayna, func(*ritual.Run) ritual.Outcome {
			return s.bayna(&Ordeal{Gained: leastForBayna, Cause: cause}, d.at.modifier)
		}) != Avoided {
			told += ", and Fatra Bayna"
		}
	})
	return told
}
