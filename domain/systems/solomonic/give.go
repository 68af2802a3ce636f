package solomonic

import (
	"cmp"
	"fmt"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Moved is the one outcome of giving vis.
const Moved ritual.Outcome = "moved"

// Giving moves vis between owners, or into or out of the campaign.
var Giving = &ritual.Procedure{
	Key: visKey, Name: "Gain, give or spend vis",
	About:   "Move vis between owners, or record some that is found or spent.",
	Endings: []ritual.Ending{{Outcome: Moved, Label: "Vis booked", Tone: sheet.Good}},
	Starts: []ritual.Start{
		{Kind: sahirKey, Path: "to", Label: "Vis"},
		{Kind: characterKey, Path: "to", Label: "Vis"},
		{Kind: storeKey, Path: "from", Label: "Give vis"},
		{Kind: storeKey, Path: "to", Label: "Add vis"},
	},
	Blank: func() ritual.Setup { return &Gift{Pawns: Pawns{Vim, 1}, Realm: Magic} },
}

// Gift is vis changing hands.
type Gift struct {
	From, To record.ID
	Pawns
	Realm  Realm
	Object string
	Reason string
}

// Fields describes the gift.
func (g *Gift) Fields() []record.Field {
	return record.Section("The vis",
		record.LinkTo("from", "From", &g.From, visOwnerKeys...).Or("nobody: it is found"),
		record.LinkTo("to", "To", &g.To, visOwnerKeys...).Or("nobody: it is spent"),
		record.OneOf("art", "Art", &g.Form, visOptions),
		record.Int("pawns", "Pawns", &g.Pawns.Pawns, 1, maxPawns),
		record.OneOf("realm", "Realm", &g.Realm, realmOptions).When(g.From == ""),
		record.Line("object", "The object that it is in", &g.Object).When(g.From == ""),
		record.Line("reason", "Reason", &g.Reason),
	)
}

// Check refuses vis that goes nowhere.
func (g *Gift) Check(record.View) record.Problems {
	if g.From == g.To {
		return record.Problems{{Path: "to", Label: "To", Message: "choose who gains the vis, or who loses it, or two different owners"}}
	}
	return nil
}

// Plan reads the giver's balance. The vis keeps its realm and its object.
func (g *Gift) Plan(view record.View) ritual.Plan {
	gift, nobody := *g, actorOf(view, "")
	from, to, what := purseOf(view, g.From, nobody), purseOf(view, g.To, nobody), handful{g.Pawns}
	var objections ritual.Findings
	from.review(what, &objections)
	title := fmt.Sprintf("%s gives %s to %s", from.name, what, to.name)
	switch {
	case g.From == g.To:
		title = "Vis"
	case g.From == "":
		title = fmt.Sprintf("%s gains %s", to.name, what)
	case g.To == "":
		title = fmt.Sprintf("%s spends %s", from.name, what)
	}
	return ritual.Plan{Title: title, Objections: objections, Play: func(r *ritual.Run) ritual.Outcome {
		r.Say(sheet.Step{Title: string(gift.Form) + " vis", Result: calc.Count(gift.Pawns.Pawns, "pawn"), Text: gift.Reason})
		r.Book(func(books *record.Books) {
			reason := clip(cmp.Or(gift.Reason, title))
			moved := Vis{{gift.Form, gift.Pawns.Pawns, gift.Object, gift.Realm, reason, books.Today()}}
			if giver, found := books.Edit[visOwner](gift.From); found {
				moved = giver.purse().spend(books, gift.Pawns, reason)
			}
			if taker, found := books.Edit[visOwner](gift.To); found {
				*taker.purse() = append(*taker.purse(), moved...)
			}
		})
		return Moved
	}}
}
