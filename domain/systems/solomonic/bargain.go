package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// The outcomes of bargaining, besides a botch.
const (
	Struck  ritual.Outcome = "struck"
	Refused ritual.Outcome = "refused"
)

var bargainEndings = []ritual.Ending{
	{Outcome: Struck, Label: "Bargain struck", Tone: sheet.Good}, {Outcome: Refused, Label: "No bargain", Tone: sheet.Caution}, botchEnding,
}

// Bargaining wins a jinni's service.
var Bargaining = &ritual.Procedure{
	Key: bargainKey, Name: "Bargain",
	About:   "Agree a jinni's service, for an offering of vis and perhaps a duty.",
	Endings: bargainEndings,
	Starts:  []ritual.Start{{Kind: sahirKey, Path: "sahir", Label: "Bargain"}},
	Blank:   func() ritual.Setup { return &Terms{Scope: "task", Length: "day"} },
}

// Scope is how much a bargain asks, and Length for how long.
type (
	Scope  string
	Length string
)

// scopeOptions and lengthOptions each rise from −3 in steps of 3.
var (
	scopeOptions = []record.Option{{Key: "task", Label: "One task (−3)"}, {Key: "specific", Label: "Specific (+0)"}, {Key: "general", Label: "General (+3)"}}

	lengthOptions = []record.Option{
		{Key: "day", Label: "A day (−3)"},
		{Key: "week", Label: "A week (+0)"},
		{Key: "month", Label: "A month (+3)"},
		{Key: "season", Label: "A season (+6)"},
		{Key: "year", Label: "A year (+9)"},
	}
	lengthDays = map[Length]int{"day": 1, "week": calendar.Week, "month": calendar.Month, "season": calendar.Spring.Days(), "year": calendar.Year}
)

func stepped[S ~string](label string, options []record.Option, key S) reckon.Total {
	return reckon.Term(label+": "+string(key), 3*slices.IndexFunc(options, func(o record.Option) bool { return o.Key == string(key) })-3)
}

// Promise is a duty that the sahir offers.
type Promise struct {
	What  string
	Heavy bool
	Due   calendar.Date
}

// Fields describes a promise.
func (p *Promise) Fields() []record.Field {
	return []record.Field{
		record.Line("what", "Duty", &p.What).Needed(), record.Flag("heavy", "Heavy (−6, not −3)", &p.Heavy), record.Date("due", "Due", &p.Due).Or("when the service ends"),
	}
}

// Terms is a bargain as the GM lays it out.
type Terms struct {
	Sahir, Spirit, Place             record.ID
	Communication, Bargain, Strength record.Optional
	Might, BotchDice                 record.Optional

	Service     string
	Scope       Scope
	Length      Length
	Drain       int
	Offering    record.Optional
	OtherVis    handful
	VisFrom     record.ID
	Duties      []Promise
	Retries     int
	Specialties []string

	present []record.ID
	coerces bool
}

// Fields describes the terms.
func (t *Terms) Fields() []record.Field {
	return slices.Concat(
		record.Section("Who bargains",
			sahirField(&t.Sahir),
			scoreField("communication", "Communication", &t.Communication, t.Sahir),
			scoreField("bargain", "Bargain score", &t.Bargain, t.Sahir),
			scoreField("strength", "Summoning Strength", &t.Strength, t.Sahir),
			record.LinkTo("spirit", "Jinni", &t.Spirit, spiritKey).Or("none: type its Might").Preferring(t.present),
			plainField("might", "Might", &t.Might, t.Spirit, 0, 1000),
		),
		record.Section("What is asked",
			record.Line("terms", "The service", &t.Service).Or(usualService),
			record.OneOf("scope", "Scope", &t.Scope, scopeOptions),
			record.OneOf("length", "Length", &t.Length, lengthOptions),
		),
		record.Section("What is given",
			record.OptionalInt("offering", "Pawns of its own Form", &t.Offering, 0, 200).Or("the norm, if to hand"),
			t.OtherVis.field("other-vis", "Vis of other Arts"),
			record.Rows("duties", "Duties accepted", "duty", &t.Duties).AtMost(20),
			record.Int("retries", "Tries at coercing it", &t.Retries, 0, 4).When(t.coerces || t.Retries > 0).Hinted("Infernal Sihr only. Each costs a Fatigue level."),
		),
		record.FoldedSection("Finer points",
			record.Int("might-lost", "Might that the terms cost it", &t.Drain, 0, maxMight),
			record.OptionalInt("botch-dice", "Botch dice", &t.BotchDice, 0, maxBotchDice).Or("by the rules"),
			record.LinkTo("place", "Place", &t.Place, placeKey).Or("where the sahir usually is"),
			specialtiesField(&t.Specialties, "Bargain"),
			purseField(&t.VisFrom),
		),
	)
}

const usualService = "Aid with the sahir's magic"

// Adapt offers the spirits that are present, and picks the one that is waiting for a bargain.
func (t *Terms) Adapt(view record.View) {
	who := actorOf(view, t.Sahir)
	first := t.present == nil
	t.present, t.coerces = who.present(), who.Realm == Infernal
	if i := slices.IndexFunc(who.Spirits, func(a Attendant) bool { return !a.serves() }); first && i >= 0 && t.Spirit == "" && !t.Might.Set {
		t.Spirit = who.Spirits[i].Spirit
	}
}

// Check refuses a sahir with nobody to bargain with.
func (t *Terms) Check(record.View) record.Problems { return needsSpirit(t.Sahir, t.Spirit, t.Might) }

// haggle is Terms with their records read.
type haggle struct {
	Terms
	who    *actor
	spirit *Spirit
	// held is nil where the sahir has not summoned the jinni.
	held    *Attendant
	purse   purse
	on      occasion
	offered handful
	ease    reckon.Total
}

// Plan works out the Ease Factor.
func (t *Terms) Plan(view record.View) ritual.Plan {
	h := &haggle{Terms: *t, who: actorOf(view, t.Sahir), spirit: spiritOf(view, t.Spirit)}
	h.Duties, h.held, h.purse = slices.Clone(t.Duties), h.who.attendant(t.Spirit), purseOf(view, t.VisFrom, h.who)
	h.on = Setting{Place: t.Place}.siteFor(view, h.who).occasion(t.Specialties, h.spirit)
	h.Service = cmp.Or(t.Service, usualService)
	norm := magnitude(t.Might.OrInt(h.spirit.Might))
	usual := max(0, norm-t.OtherVis.count())
	if h.who.Realm == Divine {
		usual = 0
	} else if h.purse.owner != "" {
		usual = min(usual, h.purse.vis.pawns(h.spirit.Form), max(0, h.who.score(SummoningArt)-t.OtherVis.count()))
	}
	h.offered = append(handful{{h.spirit.Form, t.Offering.OrInt(usual)}}, t.OtherVis...)
	h.ease = h.easeFactor(norm)

	var objections, warnings ritual.Findings
	h.review(view, &objections, &warnings)
	title := "A bargain with " + h.spirit.Name
	if h.who.real() {
		title = h.who.Name + " bargains with " + h.spirit.Name
	}
	return ritual.Plan{Title: title, Play: h.play, Objections: objections, Warnings: warnings, Briefing: h.briefing}
}

// easeFactor measures vis against the norm. A pawn of the wrong Art counts toward the norm, and adds 1.
func (h *haggle) easeFactor(norm int) reckon.Total {
	given := h.offered.count()
	terms := []reckon.Total{
		reckon.Term("Any bargain", 18), stepped("Scope", scopeOptions, h.Scope), stepped("Length", lengthOptions, h.Length),
		reckon.Term("Might that it loses", 3*h.Drain),
		reckon.Term("The offering", 2*(norm-given)).Noted(reckon.Count(given, "pawn") + ", where the norm is " + reckon.Number(float64(norm))),
		reckon.Term("Vis of the wrong Art", given-h.offered.of(h.spirit.Form)),
	}
	for _, duty := range h.Duties {
		terms = append(terms, reckon.Term(duty.What, map[bool]int{false: -3, true: -6}[duty.Heavy]))
	}
	for _, reputation := range h.who.Reputations {
		if reputation.Bad && h.who.Realm != Faerie && (reputation.Among == allJinn || reputation.Among == Circle(h.spirit.Realm)) {
			terms = append(terms, reckon.Term(reputation.Name, reputation.Score).Noted("a bad Reputation among jinn"))
		}
	}
	if h.held != nil && h.held.Hold == captive {
		terms = append(terms, reckon.Term("Its captivity", -bandOf(int(h.who.today-h.held.Since), 0, calendar.Spring.Days()-1, calendar.Year-1)))
	}
	return reckon.Sum("Ease Factor", terms...)
}

// fame is Faerie Sihr's own rule: the highest good Reputation, less the highest bad one.
func (h *haggle) fame() (terms []reckon.Total) {
	var good, bad Reputation
	for _, reputation := range h.who.Reputations {
		if reputation.Bad && reputation.Score > bad.Score {
			bad = reputation
		} else if !reputation.Bad && reputation.Score > good.Score {
			good = reputation
		}
	}
	if h.who.Realm != Faerie {
		return nil
	}
	return []reckon.Total{reckon.Term(good.Name, good.Score), reckon.Term(bad.Name, -bad.Score)}
}

// retinue is the most jinn that a sahir can have bound in service.
func (a *actor) retinue() reckon.Total {
	return reckon.Sum("Jinn that can be bound", reckon.Term("Anyone", 1), a.skill("Leadership", occasion{atHand: []string{"jinn", "spirit"}}), a.defense(Storytelling))
}

func (h *haggle) review(view record.View, objections, warnings *ritual.Findings) {
	who := h.who
	who.review(objections)
	h.purse.review(h.offered, objections)
	if who.Realm == Divine && h.offered.count() > 0 {
		objections.Add("Divine Sihr cannot offer vis.")
	}
	if !h.spirit.Intelligent {
		objections.Add("%s has no mind to bargain with.", h.spirit.Name)
	}
	if h.Spirit == "" && !h.Might.Set {
		warnings.Add("Choose a jinni, or type its Might.")
	}
	if !who.real() {
		return
	}
	if limit := who.score(SummoningArt); h.offered.count() > limit {
		objections.Add("%s can offer %s, the score in %s, and not %d.", who.Name, reckon.Count(limit, "pawn"), who.Calling, h.offered.count())
	}
	bound := len(slices.DeleteFunc(slices.Clone(who.Spirits), func(a Attendant) bool { return a.Hold != bargained || a.Spirit == h.Spirit }))
	if most := who.retinue(); float64(bound) >= most.Value {
		objections.Add("%s can bind %s jinn at a time, Leadership + 1, and has %d.", who.Name, reckon.Number(most.Value), bound)
	}
	for _, rec := range view.Linking(h.Spirit, sahirKey) {
		if other := rec.(*Sahir).attendant(h.Spirit); other != nil && other.Hold == bargained && rec.Head().ID != who.ID {
			objections.Add("%s is bound to %s, and can swear no new oath without leave.", h.spirit.Name, rec.Head().Name)
		}
	}
	if h.held == nil && h.Spirit != "" {
		warnings.Add("%s has not summoned %s, so there is no Summoning Strength, and no naranj can be cast through it.", who.Name, h.spirit.Name)
	}
}

func (h *haggle) briefing() (page sheet.Page) {
	var duties []string
	for _, duty := range h.Duties {
		duties = append(duties, duty.What)
	}
	facts := sheet.List(
		sheet.Fact{Label: "Service", Value: sheet.Words(h.Service)},
		sheet.Fact{Label: "Until", Value: sheet.Words(h.until().String())},
		sheet.Fact{Label: "Offering", Value: sheet.Words(cmp.Or(h.offered.String(), "none"))},
		sheet.Fact{Label: "Duties", Value: sheet.Words(sheet.Listed(duties))},
		sheet.Worked(h.ease),
	)
	if h.who.real() {
		facts = append(facts, sheet.Worked(h.who.retinue()))
	}
	page.AddWide("The terms", facts)
	h.who.addState(&page, h.purse)
	return page
}

func (h *haggle) until() calendar.Date {
	if h.who.today == 0 {
		return 0
	}
	return h.who.today.Plus(lengthDays[h.Length])
}
