package demons

import (
	"cmp"
	"fmt"
	"strings"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// boon is what the binders ask for.
type boon struct {
	grant    Grant
	demon    *Demon
	what     string
	price    string
	gold     int
	due      calendar.Date
	familiar string
	shape    string
}

// Fields describes the request, with the demon's own list as suggestions.
func (b *boon) Fields() []record.Field {
	known := map[Grant][]Line{MinorFavour: b.demon.MinorFavours, MajorFavour: b.demon.MajorFavours, GreaterPact: b.demon.Pacts, Contract: b.demon.Pacts}
	fields := []record.Field{record.Line("what", "What is granted", &b.what, texts(known[b.grant])...).Needed()}
	switch b.grant {
	case GreaterPact:
		return append(fields, record.Line("price", "Price", &b.price).Needed().Hinted("A pact always costs a soul."), dueField(&b.due),
			record.Line("familiar", "Name of the familiar given", &b.familiar).Or("none"),
			record.Line("form", "Its form", &b.shape, texts(b.demon.Forms)...).When(b.familiar != ""))
	case Contract:
		return append(fields, record.Int("gold", "Gold pieces", &b.gold, 0, 1e9).Hinted("Seldom under 1,000, in platinum or mithril."),
			record.Line("price", "Any other price", &b.price), dueField(&b.due))
	}
	return fields
}

// askFavours offers what the demon can grant where it stands. It owes one minor favour, and one of the rest.
func (v *visit) askFavours(outcome ritual.Outcome) {
	grants := []Grant{MinorFavour}
	if outcome == InTriangle {
		grants = append(grants, MajorFavour, GreaterPact, Contract)
	}
	for asked := true; asked && !v.r.Quiet(); {
		asked = false
		for _, grant := range grants {
			asked = asked || v.askFor(grant)
		}
	}
}

func (v *visit) askFor(grant Grant) bool {
	request := &boon{grant: grant, demon: v.demon.entry}
	granted, sort := &v.majorGranted, record.LabelOf(grantOptions, grant)
	switch grant {
	case MinorFavour:
		granted = &v.minorGranted
	case GreaterPact:
		request.price = "The soul of " + v.seats[0].name
	case Contract:
		request.gold = leastContractPrice
	}
	offer := ritual.Offer{Key: string(grant), Label: sort, Form: request, Overrules: *granted}
	if offer.Overrules {
		offer.Label = "One more " + strings.ToLower(sort) + " anyway"
	}
	if !v.r.Offer(offer) {
		return false
	}
	*granted = true

	pact := Pact{Grant: grant, Terms: request.what, Price: request.price, Gold: request.gold, Due: request.due}
	step := sheet.Step{Title: sort, Result: request.what, Tone: sheet.Good}
	if price := pact.price(); price != "" {
		step.Text = "The price: " + price + "."
	}
	if pact.Due != 0 {
		step.Text = strings.TrimSpace(fmt.Sprintf("%s It falls due on %s.", step.Text, pact.Due))
	}
	if offer.Overrules {
		step.Ruling = "Overruled: a demon owes only one minor and one major favour in a summoning."
	}
	v.r.Say(step)
	v.r.Book(func(books *record.Books) { v.bookGrant(books, pact, request) })
	return true
}

func (v *visit) bookGrant(books *record.Books, pact Pact, request *boon) {
	pact.Kind, pact.Name = PactKind, request.what
	pact.Binder, pact.Demon, pact.Made = books.Existing(v.seats[0].id), books.Existing(v.demon.id), books.Today()
	books.Put(&pact)
	if request.familiar != "" {
		familiar := FamiliarKind.New().(*Familiar)
		familiar.Name, familiar.Shape, familiar.Master, familiar.GivenBy = request.familiar, request.shape, pact.Binder, pact.Demon
		familiar.Alignment = cmp.Or(v.demon.alignment, familiar.Alignment)
		books.Put(familiar)
	}
}
