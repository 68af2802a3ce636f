package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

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
	ease    calc.Total
}

func (t *Terms) read(view record.View, who *actor) *haggle {
	h := &haggle{Terms: *t, who: who, spirit: spiritOf(view, t.Spirit)}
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
	return h
}

// Plan works out the Ease Factor.
func (t *Terms) Plan(view record.View) ritual.Plan {
	h := t.read(view, actorOf(view, t.Sahir))

	var objections, warnings ritual.Findings
	h.review(&objections)
	h.advise(view, &objections, &warnings)
	title := "A bargain with " + h.spirit.Name
	if h.who.real() {
		title = h.who.Name + " bargains with " + h.spirit.Name
	}
	return ritual.Plan{Title: title, Play: h.play, Objections: objections, Warnings: warnings, Briefing: h.briefing}
}

// easeFactor measures vis against the norm. A pawn of the wrong Art counts toward the norm, and adds 1.
func (h *haggle) easeFactor(norm int) calc.Total {
	given := h.offered.count()
	terms := []calc.Total{
		calc.Term("Any bargain", 18), stepped("Scope", scopeOptions, h.Scope), stepped("Length", lengthOptions, h.Length),
		calc.Term("Might that it loses", 3*h.Drain),
		calc.Term("The offering", 2*(norm-given)).Noted(calc.Count(given, "pawn") + ", where the norm is " + calc.Format(norm)),
		calc.Term("Vis of the wrong Art", given-h.offered.of(h.spirit.Form)),
	}
	for _, duty := range h.Duties {
		terms = append(terms, calc.Term(duty.What, duty.worth()))
	}
	for _, reputation := range h.who.Reputations {
		if reputation.Bad && h.who.Realm != Faerie && (reputation.Among == allJinn || reputation.Among == Circle(h.spirit.Realm)) {
			terms = append(terms, calc.Term(reputation.Name, reputation.Score).Noted("a bad Reputation among jinn"))
		}
	}
	if h.held != nil && h.held.Hold == captive {
		terms = append(terms, calc.Term("Its captivity", -bandOf(int(h.who.today-h.held.Since), 0, calendar.Spring.Days()-1, calendar.Year-1)))
	}
	return calc.Sum("Ease Factor", terms...)
}

// fame is Faerie Sihr's own rule: the highest good Reputation, less the highest bad one.
func (h *haggle) fame() []calc.Total {
	if h.who.Realm != Faerie {
		return nil
	}
	var good, bad Reputation
	for _, reputation := range h.who.Reputations {
		if reputation.Bad && reputation.Score > bad.Score {
			bad = reputation
		} else if !reputation.Bad && reputation.Score > good.Score {
			good = reputation
		}
	}
	return []calc.Total{calc.Term(good.Name, good.Score), calc.Term(bad.Name, -bad.Score)}
}

// retinue is the most jinn that a sahir can have bound in service.
func (a *actor) retinue() calc.Total {
	return calc.Sum("Jinn that can be bound", calc.Term("Anyone", 1), a.skill("Leadership", occasion{atHand: []string{"jinn", "spirit"}}), a.defense(Storytelling))
}

func (h *haggle) review(objections *ritual.Findings) {
	who := h.who
	who.review(objections)
	h.purse.review(h.offered, objections)
	if who.Realm == Divine && h.offered.count() > 0 {
		objections.Add("Divine Sihr cannot offer vis.")
	}
	if !h.spirit.Intelligent {
		objections.Add("%s has no mind to bargain with.", h.spirit.Name)
	}
	if !who.real() {
		return
	}
	if limit := who.score(SummoningArt); h.offered.count() > limit {
		objections.Add("%s can offer %s, the score in %s, and not %d.", who.Name, calc.Count(limit, "pawn"), who.Calling, h.offered.count())
	}
	serving := len(slices.DeleteFunc(slices.Clone(who.Spirits), func(a Attendant) bool { return a.Hold != bargained || a.Spirit == h.Spirit }))
	if most := who.retinue(); float64(serving) >= most.Value {
		objections.Add("%s can bind %s jinn at a time, Leadership + 1, and has %d.", who.Name, calc.Format(most.Value), serving)
	}
}

// advise looks beyond the terms, at who else has the jinni.
func (h *haggle) advise(view record.View, objections, warnings *ritual.Findings) {
	who := h.who
	if h.Spirit == "" && !h.Might.Set {
		warnings.Add("Choose a jinni, or type its Might.")
	}
	if !who.real() {
		return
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

func (h *haggle) until() calendar.Date {
	if h.who.today == 0 {
		return 0
	}
	return h.who.today.Plus(lengthDays[h.Length])
}
