package wizardry

import (
	"cmp"
	"slices"

	"khatam/domain/advice"
	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// The outcomes of a binding.
const (
	Bound   ritual.Outcome = "bound"
	Unbound ritual.Outcome = "unbound"
)

// Bind speaks an Utterance to a demon in a sigil.
var Bind = &ritual.Procedure{
	Key: bindKey, Name: "Speak an Utterance",
	About: "State the terms to a demon in a sigil, and match POW against it.",
	Endings: []ritual.Ending{{
		Outcome: Bound, Label: "Bound", Tone: sheet.Good,
	}, {Outcome: Unbound, Label: "Unbound, and still in the sigil", Tone: sheet.Bad}},
	Blank: func() ritual.Setup { return &Binding{} },
}

// Binding is a binding as the GM lays it out.
type Binding struct {
	Wizard, Demon, Utterance         record.ID
	Limit, POW, DemonPOW, Resistance record.Optional
	Wording
	Modifier int
	Resolve  Resolve

	adaptedTo record.ID
}

var (
	_ advice.Controlled = (*Binding)(nil)
	_ record.Adapter    = (*Binding)(nil)
	_ ritual.Setup      = (*Binding)(nil)
)

// Fields describes the binding.
func (b *Binding) Fields() []record.Field {
	someone := cmp.Or(b.Wizard, b.Demon, b.Utterance)
	return slices.Concat(
		record.Section("Who binds whom",
			demonField(&b.Demon).Or("none: type the numbers"), wizardField(&b.Wizard).Or("whoever summoned it"),
			limitField(&b.Limit, someone), record.StandIn("pow", "The wizard's POW", &b.POW, someone, 0, mostPOW),
			record.StandIn("demon-pow", "The demon's POW", &b.DemonPOW, b.Demon, 0, mostPOW),
			record.StandIn("resistance", "Binding Resistance", &b.Resistance, b.Demon, 0, mostLimit),
		),
		record.Section("The Utterance", append([]record.Field{
			record.LinkTo("utterance", "From the draft", &b.Utterance, utteranceKey).
				Or("none: write it here").Then(b.copyDraft),
		}, b.fields()...)...),
		record.Section("The contest", record.Int("modifier", "Modifier (%)", &b.Modifier, -100, 100),
			resolveField(&b.Resolve, false)),
	)
}

// Adapt takes up an Utterance that was drafted for the demon, once, and unless words are in hand already.
func (b *Binding) Adapt(view record.View) {
	if b.adaptedTo == b.Demon {
		return
	}
	b.adaptedTo = b.Demon
	draft := linking(view, b.Demon, utteranceKey, func(u *Utterance) bool { return u.State == Draft })
	if draft != nil && b.Service == "" && len(b.Strictures) == 0 {
		b.Utterance = draft.ID
		b.copyDraft(view)
	}
}

func (b *Binding) copyDraft(view record.View) {
	if draft, found := record.Find[*Utterance](view, b.Utterance); found {
		b.Wizard, b.Demon = cmp.Or(b.Wizard, draft.Wizard), cmp.Or(b.Demon, draft.Demon)
		b.Wording = draft.clone()
	}
}

// Plan reads the wizard and the demon, and checks the terms.
func (b *Binding) Plan(view record.View) ritual.Plan {
	demon := demonOf(view, b.Demon)
	sigil := demon.sigil(view)
	wizard := wizardOf(view, cmp.Or(b.Wizard, cmp.Or(sigil, &Sigil{}).Wizard, demon.Summoner))
	wizard.Limit, wizard.POW = cmp.Or(b.Limit, wizard.Limit), b.POW.OrInt(wizard.POW)
	demon.POW, demon.BindResist = b.DemonPOW.OrInt(demon.POW), b.Resistance.OrInt(demon.BindResist)
	c := &contest{speech: speech{b.clone(), wizard, demon}, draft: b.Utterance, hero: heroism{wizard, b.Resolve}}
	house := houseOf(view)
	c.chance = calc.Sum("Chance to bind", calc.Term("Between equals", house.Even),
		calc.Product("POW against POW", calc.Sum(
			"The wizard's lead", calc.Term("The wizard's POW", wizard.POW), calc.Term("The demon's POW", -demon.POW),
		), calc.Term("For each point", house.PerPOW)),
		calc.Term("Modifier", b.Modifier))
	objections, warnings := c.objections(), c.warnings()
	if demon.binding(view) != nil {
		objections.Add("%s is bound already.", demon.Name)
	} else if demon.ID != "" && sigil == nil {
		objections.Add("Only a demon in a sigil can be bound, and %s is in none.", demon.Name)
	} else if sigil != nil {
		sigil.mustHold(view.Today(), &objections)
	}
	c.hero.warn(&warnings)
	return ritual.Plan{Title: sheet.Capital(wizard.Name) + " binds " +
		demon.Name, Objections: objections, Warnings: warnings, Play: c.play, Briefing: c.page}
}

// contest is a binding made ready to play.
type contest struct {
	speech
	draft  record.ID
	chance calc.Total
	hero   heroism
}

func (c *contest) roll(r *ritual.Run) bool {
	const least = 5
	chance := r.Total(c.chance)
	if chance.Value < least {
		chance = chance.Plus(calc.Term("Never below 5", least-chance.Value))
	}
	return succeeds(r, "binding", "The contest of POW", chance)
}

func (c *contest) play(r *ritual.Run) ritual.Outcome {
	r.Value("terms", c.terms().Value)
	r.Say(sheet.Step{Title: "The Utterance", Text: c.aloud(), Totals: []calc.Total{c.terms()}})
	outcome := Unbound
	if c.roll(r) || (c.hero.rerolls(r, false) && c.roll(r)) {
		outcome = Bound
	}
	outcome = r.Verdict(outcome)
	if r.Settle(outcome) {
		r.Amend(c.demon, func(d *Demon, books *record.Books) { c.book(books, d, outcome) })
	}
	return outcome
}

// book keeps the words of a failed binding as a draft, for the next try.
func (c *contest) book(books *record.Books, demon *Demon, outcome ritual.Outcome) {
	u, found := record.Find[*Utterance](books, c.draft)
	if found && u.State == Draft {
		u, _ = books.Edit[*Utterance](c.draft)
	} else {
		u = UtteranceKind.New().(*Utterance)
		u.Name = record.FreeName(books, "The binding of "+demon.Name)
		books.Put(u)
	}
	u.Wizard, u.Demon, u.Wording = books.Existing(c.wizard.ID), demon.ID, c.clone()
	if outcome != Bound {
		return
	}
	if earlier := demon.binding(books); earlier != nil {
		earlier, _ = books.Edit[*Utterance](earlier.ID)
		earlier.State, earlier.Ends = Ended, books.Today()
	}
	demon.emptySigil(books)
	demon.Loose, u.State, u.Abode, u.Spoken, u.Ends = 0, InForce, Abroad, books.Today(), 0
	// A binding that would outlast the calendar has no end to note.
	if !c.anchored() {
		if ends := u.Spoken + calendar.Date(c.days().Value); ends.Valid() {
			u.Ends = ends
		}
	}
}
