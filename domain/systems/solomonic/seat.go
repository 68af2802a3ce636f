package solomonic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/campaign"
	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// atTheTable is what an adjustment of vis is put down to.
const atTheTable = "At the table"

// Seat shows fatigue, wounds, Confidence and vis.
func (p *Person) Seat(desk sheet.Desk) campaign.Seat {
	id, level := p.ID, fatigueLevels[p.lost()]
	changing := func(change func(*Person, *record.Books, int)) func(*record.Books, int) {
		return func(books *record.Books, by int) {
			if who, found := record.Edit[mortal](books, id); found {
				change(who.person(), books, by)
			}
		}
	}
	fatigue := sheet.Words(level.name)
	if p.lost() > 0 {
		fatigue = sheet.Sum(p.penalty(wardsOn(desk, id))).Saying(level.name).In(sheet.Caution)
	}
	seat := campaign.Seat{Gauges: []campaign.Gauge{{Label: "Fatigue", Value: fatigue, Step: changing(func(p *Person, _ *record.Books, by int) { p.stepFatigue(by) })}}}
	wounds := campaign.Gauge{Label: "Wounds", Value: sheet.Words("none"), Step: changing(func(p *Person, _ *record.Books, _ int) { p.Wounds = p.Wounds[:max(0, len(p.Wounds)-1)] })}
	var taken []string
	for _, wound := range p.Wounds {
		taken = append(taken, string(wound.Severity))
		wounds.Value = sheet.Words(strings.Join(taken, ", ")).In(sheet.Bad)
	}
	for _, severity := range severities {
		wound := changing(func(p *Person, _ *record.Books, _ int) { p.Wounds = append(p.Wounds, Wound{Severity: severity}) })
		wounds.Rises = append(wounds.Rises, campaign.Tweak{Label: string(severity) + " wound", Do: func(books *record.Books) { wound(books, 1) }})
	}
	seat.Gauges = append(seat.Gauges, wounds)
	seat.Gauges = append(seat.Gauges, campaign.Gauge{
		Label: "Confidence", Value: sheet.Words(fmt.Sprint(p.ConfidencePoints)),
		Step: changing(func(p *Person, _ *record.Books, by int) { p.ConfidencePoints = max(0, p.ConfidencePoints+by) }),
	})
	for _, option := range visOptions {
		if form := Form(option.Key); p.Vis.pawns(form) > 0 {
			seat.Gauges = append(seat.Gauges, campaign.Gauge{
				Label: option.Label + " vis", Value: sheet.Words(fmt.Sprint(p.Vis.pawns(form))),
				Step: changing(func(p *Person, books *record.Books, by int) { p.Vis.step(books, form, by) }),
			})
		}
	}
	seat.Rest = func(books *record.Books) {
		changing(func(p *Person, books *record.Books, _ int) {
			if !wardsOn(books, id).cover(stallsFatigue, p.lost()-1) {
				p.Fatigue = 0
			}
		})(books, 0)
	}
	return seat
}

// stepFatigue gives back a short-term level before a long-term one.
func (h *Health) stepFatigue(by int) {
	switch {
	case by > 0:
		h.tire(1, 0)
	case h.Fatigue > 0:
		h.Fatigue--
	default:
		h.LongFatigue = max(0, h.LongFatigue-1)
	}
}

func (v *Vis) step(books *record.Books, form Form, by int) {
	if by > 0 {
		*v = append(*v, VisEntry{Form: form, Pawns: 1, Realm: Magic, Reason: atTheTable, Date: books.Today()})
	} else if v.pawns(form) > 0 {
		v.spend(books, Pawns{form, 1}, atTheTable)
	}
}

// Seat adds each spirit's Strength, and lets rituals and unbargained spirits go with the scene.
func (s *Sahir) Seat(desk sheet.Desk) campaign.Seat {
	seat := s.Person.Seat(desk)
	changing := func(change func(*Sahir)) func(*record.Books) {
		return func(books *record.Books) {
			if sahir, found := record.Edit[*Sahir](books, s.ID); found {
				change(sahir)
			}
		}
	}
	for _, attendant := range s.Spirits {
		if !desk.Knows(attendant.Spirit) {
			continue
		}
		name := record.NameOf(desk, attendant.Spirit)
		strength := reckon.Term("Summoning Strength", attendant.Strength).Noted(attendant.standing(desk.Today()))
		seat.Gauges = append(seat.Gauges, campaign.Gauge{Label: name, Value: sheet.Sum(strength).Saying("Strength " + signed(attendant.Strength)), Step: func(books *record.Books, by int) {
			changing(func(sahir *Sahir) { cmp.Or(sahir.attendant(attendant.Spirit), &Attendant{}).Strength += by })(books)
		}})
		if attendant.Hold == "" {
			seat.Lapses = append(seat.Lapses, campaign.Tweak{Label: name + ", which has made no bargain, leaves", Do: changing(func(sahir *Sahir) { sahir.release(attendant.Spirit) })})
		}
	}
	for _, effect := range s.Effects {
		if effect.Ritual && desk.Knows(effect.Naranj) {
			seat.Lapses = append(seat.Lapses, campaign.Tweak{Label: effect.Name + " ends", Do: changing(func(sahir *Sahir) {
				sahir.Effects = slices.DeleteFunc(sahir.Effects, func(e Effect) bool { return e == effect })
			})})
		}
	}
	if s.Bayna != "" {
		seat.Actions = append(seat.Actions, action("Return from Bayna", returnKey, "sahir", s.ID))
	}
	return seat
}
