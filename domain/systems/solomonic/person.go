package solomonic

import (
	"slices"

	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
)

const maxAge = 2000

// Person is a mortal: a sahir, or anyone else from Ars Magica.
type Person struct {
	Being
	Health
	Age         int
	ApparentAge record.Optional
	Living      int
	Gift        bool
	// Social is what Fatra Bayna has added to every social roll.
	Social    int
	Place     record.ID
	Warping   Ledger
	Aging     []AgingEntry
	Vis       Vis
	Equipment string

	// Planned gives the person a row in the planner.
	Planned     bool
	FreeSeasons record.Optional
	// AgesEarly says that Al-Iksir has started the aging before 35.
	AgesEarly bool
	// Declined is how far age has lowered each Characteristic.
	Declined Characteristics
	Studied  []Lesson
	Research []Insight
}

// mortal is a Sahir or a Character.
type mortal interface {
	record.Record
	person() *Person
}

func (p *Person) person() *Person { return p }
func (p *Person) purse() *Vis     { return &p.Vis }

func (p *Person) identityFields() []record.Field {
	return []record.Field{
		record.Int("age", "Age", &p.Age, 0, maxAge),
		record.Int("size", "Size", &p.Size, -20, 20),
		record.LinkTo("place", "Usually at", &p.Place, placeKey).Or("no aura"),
		record.Flag("gift", "Has The Gift", &p.Gift),
		record.Flag("seasons", "Has a row in Seasons", &p.Planned),
	}
}

func (p *Person) lifeFields(warping ...record.Field) []record.Field {
	return slices.Concat(
		record.Section("Vis", p.Vis.field()),
		p.characterFields(
			record.Int("social", "Social modifier from Fatra Bayna", &p.Social, -maxScore, maxScore),
			record.Prose("equipment", "Equipment", &p.Equipment),
		),
		p.healthFields(),
		record.FoldedSection("Warping and aging", slices.Concat([]record.Field{
			p.Warping.scoreField("warping-score", "Warping Score", abilityScale),
			p.Warping.pointsField("warping-points", "Warping Points in all"),
		}, warping, []record.Field{
			record.OptionalInt("apparent-age", "Apparent age", &p.ApparentAge, 0, maxAge).Or("the same"),
			record.Int("living", "Living conditions", &p.Living, -10, 10),
			p.Warping.rowsField("warping", "Warping"),
			record.Rows("aging", "Aging Points", "entry", &p.Aging),
			record.Flag("ages-early", "Ages before 35, from Al-Iksir", &p.AgesEarly),
			record.Grid("declined", "Characteristics lost to age", &p.Declined, 4),
		})...),
	)
}

func (p *Person) seasonFields(more ...record.Field) []record.Field {
	return record.FoldedSection("Seasons and projects", append(more,
		record.OptionalInt("free-seasons", "Free seasons a year", &p.FreeSeasons, 0, 4).Or("2, or by Wealthy or Poor"),
		record.Rows("research", "Breakthrough Points", "entry", &p.Research),
		record.Rows("studied", "Sources that teach once, and have", "source", &p.Studied),
	)...)
}

// Check refuses vis below 0.
func (p *Person) Check(record.View) record.Problems { return p.Vis.check() }

func (p *Person) gifted() bool {
	return p.Gift || slices.ContainsFunc([]string{theGift, gentleGift, blatantGift}, p.Virtues.has)
}

// giftPenalty is the unease that The Gift causes.
func (p *Person) giftPenalty() calc.Total {
	switch {
	case p.Virtues.has(blatantGift):
		return calc.Term(blatantGift, -6)
	case p.gifted() && !p.Virtues.has(gentleGift):
		return calc.Term(theGift, -3)
	}
	return calc.Term(theGift, 0)
}

func (p *Person) warpingScore() int { return abilityScale.score(p.Warping.points()) }

// NextChange is tomorrow for anyone tired, and otherwise the day that a passing Flaw ends.
func (p *Person) NextChange() calendar.Date {
	var dates []calendar.Date
	if p.lost() > 0 {
		dates = append(dates, 1)
	}
	for _, virtue := range p.Virtues {
		dates = append(dates, virtue.Until)
	}
	return earliest(dates...)
}

// PassTime gives the nights' sleep, and ends the Flaws that have run their time.
func (p *Person) PassTime(books *record.Books, from, date calendar.Date) {
	if p.lost() > 0 && !treatmentsOn(books, p.ID).cover(stallsFatigue, p.lost()-1) {
		p.sleep(int(date - from))
	}
	p.Virtues = slices.DeleteFunc(p.Virtues, func(v Virtue) bool { return v.Until != 0 && v.Until <= date })
}

// earliest is the first of the dates that are set.
func earliest(dates ...calendar.Date) calendar.Date {
	if dates = slices.DeleteFunc(dates, func(d calendar.Date) bool { return d == 0 }); len(dates) == 0 {
		return 0
	}
	return slices.Min(dates)
}

// warp gives Warping Points, and with them any Corruption that a sahir then owes.
func warp(books *record.Books, who mortal, points int, source string) {
	if points <= 0 {
		return
	}
	who.person().Warping.post(books, points, source)
	if sahir, isSahir := who.(*Sahir); isSahir {
		sahir.Tidy(books)
	}
}
