package procedures

import (
	"cmp"
	"fmt"

	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Moved is the one outcome of giving vis.
const Moved ritual.Outcome = "moved"

// Giving moves vis between owners, or into or out of the campaign.
var Giving = &ritual.Procedure{
	Key: ars.GiveVisKey, Name: "Gain, give or spend vis",
	About:   "Move vis between owners, or record some that is found or spent.",
	Endings: []ritual.Ending{{Outcome: Moved, Label: "Vis booked", Tone: sheet.Good}},
	Starts: []ritual.Start{
		{Kind: ars.CharacterKey, Path: "to", Label: "Give or spend vis"},
		{Kind: ars.VisStoreKey, Path: "from", Label: "Give vis"},
		{Kind: ars.VisStoreKey, Path: "to", Label: "Add vis"},
	},
	Blank: func() ritual.Setup {
		return &GiveVisSetup{Pawns: ars.Pawns{Form: ars.Vim, Pawns: 1}, Realm: ars.Magic}
	},
}

// GiveVisSetup is vis changing hands.
type GiveVisSetup struct {
	From, To record.ID
	ars.Pawns
	Realm  ars.Realm
	Object string
	Reason string
}

var (
	_ record.Checker = (*GiveVisSetup)(nil)
	_ ritual.Setup   = (*GiveVisSetup)(nil)
)

// Fields describes the gift.
func (g *GiveVisSetup) Fields() []record.Field {
	return record.Section("The vis",
		record.LinkTo("from", "From", &g.From, ars.PersonKindsAnd(ars.VisStoreKey)...).Or("nobody: it is found"),
		record.LinkTo("to", "To", &g.To, ars.PersonKindsAnd(ars.VisStoreKey)...).Or("nobody: it is spent"),
		record.OneOf("art", "Art", &g.Form, ars.VisOptions),
		record.Int("pawns", "Pawns", &g.Pawns.Pawns, 1, ars.MaxPawns),
		record.OneOf("realm", "Realm", &g.Realm, ars.RealmOptions).When(g.From == ""),
		record.Line("object", "The object that it is in", &g.Object).When(g.From == ""),
		record.Line("reason", "Reason", &g.Reason),
	)
}

// Check refuses vis that goes nowhere.
func (g *GiveVisSetup) Check(record.View) record.Problems {
	if g.From == g.To {
		return record.Problems{{
			Path: "to", Label: "To", Message: "choose who gains the vis, or who loses it, or two different owners",
		}}
	}
	return nil
}

// Plan reads the giver's balance. The vis keeps its realm and its object.
func (g *GiveVisSetup) Plan(view record.View) ritual.Plan {
	setup := *g
	from, to, what := ars.VisSupplyOf(view, g.From, ""), ars.VisSupplyOf(view, g.To, ""), ars.PawnList{g.Pawns}
	var objections ritual.Findings
	from.Review(what, &objections)
	title := fmt.Sprintf("%s gives %s to %s", from.Name, what, to.Name)
	switch {
	case g.From == g.To:
		title = "Vis"
	case g.From == "":
		title = fmt.Sprintf("%s gains %s", to.Name, what)
	case g.To == "":
		title = fmt.Sprintf("%s spends %s", from.Name, what)
	}
	return ritual.Plan{Title: title, Objections: objections, Play: func(r *ritual.Run) ritual.Outcome {
		r.Say(sheet.Step{
			Title: string(setup.Form) + " vis", Result: calc.Count(setup.Pawns.Pawns, "pawn"), Text: setup.Reason,
		})
		r.Book(func(books *record.Books) {
			reason := ars.ClipLine(cmp.Or(setup.Reason, title))
			moved := ars.Vis{{
				Form: setup.Form, Pawns: setup.Pawns.Pawns, Object: setup.Object,
				Realm: setup.Realm, Reason: reason, Date: books.Today(),
			}}
			if giver, found := books.Edit[ars.VisOwner](setup.From); found {
				moved = giver.VisLedger().Spend(books, setup.Pawns, reason)
			}
			if taker, found := books.Edit[ars.VisOwner](setup.To); found {
				*taker.VisLedger() = append(*taker.VisLedger(), moved...)
			}
		})
		return Moved
	}}
}
