package pact

import (
	"cmp"

	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// The outcomes of facing a collection.
const (
	Answered ritual.Outcome = "answered"
	Closed   ritual.Outcome = "closed"
	Defied   ritual.Outcome = "defied"
)

// Answer deals with a line of the ledger.
var Answer = &ritual.Procedure{
	Key: answerKey, Name: "Answer a collection",
	About: "Meet a demand so that power returns, strike it from the ledger, or defy it.",
	Endings: []ritual.Ending{
		{Outcome: Answered, Label: "Answered", Tone: sheet.Good},
		{Outcome: Closed, Label: "Closed", Tone: sheet.Good},
		{Outcome: Defied, Label: "Defied", Tone: sheet.Bad},
	},
	Sentences: ritual.Sentences{
		"answered": "The demand is answered.",
		"closed":   "The demand is settled for good.",
		"defied":   "The demand is defied.",
	},
	Blank: func() ritual.Setup { return &AnswerSetup{} },
}

// AnswerSetup is what a summoner does about a demand.
type AnswerSetup struct {
	Collection  record.ID
	How         string
	Close, Defy bool
}

var _ ritual.Setup = (*AnswerSetup)(nil)

// Fields describes the answer.
func (a *AnswerSetup) Fields() []record.Field {
	return record.Section("The answer",
		record.LinkTo("collection", "Collection", &a.Collection, collectionKey).Needed(),
		record.Line("how", "What was done", &a.How),
		record.Flag("close", "Strike it from the ledger", &a.Close).When(!a.Defy).
			Hinted("Otherwise a mark, task or hostage stays on the sheet."),
		record.Flag("defy", "The summoner defies it", &a.Defy),
	)
}

// Plan reads the collection.
func (a *AnswerSetup) Plan(view record.View) ritual.Plan {
	owed, how, planned := record.FindOr[*Collection](view, a.Collection, CollectionKind, ""), a.How, Answered
	who := summonerOf(view, owed.Summoner)
	switch {
	case a.Defy:
		planned = Defied
	case a.Close || owed.State != open || !owed.Demand.rule().lasts:
		planned = Closed
	}
	var objections ritual.Findings
	if owed.State == closed {
		objections.Add("%s is closed already.", owed.Name)
	}
	freed := owed.State == open && len(who.owing(view)) == 1
	return ritual.Plan{
		Title:      sheet.Capital(who.Name) + " faces " + record.Fold(owed.Demand.label()),
		Objections: objections,
		Play: func(r *ritual.Run) ritual.Outcome {
			outcome := r.Verdict(planned)
			r.Say(sheet.Step{Title: owed.Demand.label(), Result: owed.What, Text: sheet.Sentence(how)})
			if outcome == Defied {
				r.Say(sheet.Step{
					Title: "Defiance", Text: "The demand stands, and the next will be crueller.", Tone: sheet.Bad,
				})
				r.Amend(who, func(s *Summoner, _ *record.Books) { s.Conduct = defiant })
				return outcome
			}
			if freed {
				r.Say(sheet.Step{
					Title: "Power", Result: "It flows again",
					Text: "Not before the scene of the collection is over.", Tone: sheet.Good,
				})
			}
			r.Amend(owed, func(c *Collection, _ *record.Books) {
				c.State, c.Answer, c.Due = standing, cmp.Or(how, c.Answer), 0
				if outcome == Closed {
					c.State = closed
				}
			})
			return outcome
		},
	}
}
