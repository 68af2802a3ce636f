package procedures

import (
	"fmt"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/arsmagica/checks"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Aged is the one outcome of rolling the years.
const Aged ritual.Outcome = "aged"

// Aging makes the Aging rolls of the years before a character enters play.
var Aging = &ritual.Procedure{
	Key: ars.AgeKey, Name: "Roll the years", Rulings: "Rest, wounds and age", Manual: ars.CharactersPage,
	About:   "Make the Aging rolls that a new character of 35 or more has behind them.",
	Endings: []ritual.Ending{{Outcome: Aged, Label: "The years are rolled", Tone: sheet.Good}},
	Blank:   func() ritual.Setup { return &AgeSetup{} },
}

// AgeSetup is whose years are rolled.
type AgeSetup struct {
	Who  record.ID
	From record.Optional
}

var _ ritual.Setup = (*AgeSetup)(nil)

// Fields describes the years.
func (a *AgeSetup) Fields() []record.Field {
	return record.Section("The years",
		record.LinkTo("who", "Who", &a.Who, ars.PersonKinds...).Needed(),
		record.OptionalInt("from", "From the age of", &a.From, 1, ars.MaxAge).Or("35, or as Virtues have it"),
	)
}

// Plan reads the sheet.
func (a *AgeSetup) Plan(view record.View) ritual.Plan {
	const mostYears = 200
	who := ars.SheetOf(view, a.Who)
	from, magic := max(a.From.OrInt(who.AgesFrom()), who.Age-mostYears), who.SphereBonuses(view, catalogue.Aging)
	var objections ritual.Findings
	if from > who.Age {
		objections.Add("%s is %d, and has no year from %d on to roll for.", who.Name, who.Age, from)
	}
	return ritual.Plan{Title: "The years of " + who.Name, Objections: objections, Play: func(r *ritual.Run) ritual.Outcome {
		if !r.Settle(Aged) || from > who.Age {
			return Aged
		}
		// Each roll goes by what the ones before it have done, so they are played in books of their own.
		books := record.OpenBooks(view, nil)
		p := ars.MustEdit[ars.Mortal](books, who.ID).AsPerson()
		p.ApparentAge = record.Given(from - 1)
		for p.Age = from; p.Age <= who.Age && p.Worst() != ars.Fatal; p.Age++ {
			r.BeginPart(fmt.Sprint("At ", p.Age))
			r.Say(sheet.Step{Title: "The year brings", Text: sheet.Sentence(checks.NewScene(r, ars.SheetOf(books, who.ID)).
				RollAging(fmt.Sprint("Aging at ", p.Age), magic...))})
			r.Flush(books)
		}
		p.Age = who.Age
		r.Book(func(campaign *record.Books) { campaign.Merge(books.Delta(), record.MergeOptions{Adding: true}) })
		return Aged
	}}
}
