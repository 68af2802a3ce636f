package solomonic

import (
	"fmt"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// atTheTable is what an adjustment of vis is put down to.
const atTheTable = "At the table"

// Seat shows fatigue, wounds, Confidence and vis.
func (p *Person) Seat(builder sheet.Builder) rules.Seat {
	level := fatigueLevels[p.lost()]
	fatigue := sheet.Words(level.name)
	if p.lost() > 0 {
		fatigue = sheet.Sum(p.penalty(treatmentsOn(builder, p.ID))).Saying(level.name).In(sheet.Caution)
	}
	gauges := []rules.Gauge{
		p.gauge("Fatigue", fatigue, func(p *Person, _ *record.Books, by int) { p.stepFatigue(by) }),
		p.woundGauge(),
		p.gauge("Confidence", sheet.Words(fmt.Sprint(p.ConfidencePoints)), func(p *Person, _ *record.Books, by int) {
			p.ConfidencePoints = max(0, p.ConfidencePoints+by)
		}),
	}
	for _, form := range visForms {
		if pawns := p.Vis.pawns(form); pawns > 0 {
			gauges = append(gauges, p.gauge(string(form)+" vis", sheet.Words(fmt.Sprint(pawns)), func(p *Person, books *record.Books, by int) { p.Vis.step(books, form, by) }))
		}
	}
	return rules.Seat{Gauges: gauges, Rest: editing(p.ID, func(who mortal, books *record.Books) {
		if p := who.person(); !treatmentsOn(books, p.ID).cover(stallsFatigue, p.lost()-1) {
			p.Fatigue = 0
		}
	})}
}

// gauge is a figure whose step is made to the person as the books then have them.
func (p *Person) gauge(label string, value sheet.Cell, step func(p *Person, books *record.Books, by int)) rules.Gauge {
	return rules.Gauge{Label: label, Value: value, Step: func(books *record.Books, by int) {
		if who, found := books.Edit[mortal](p.ID); found {
			step(who.person(), books, by)
		}
	}}
}

// woundGauge rises by a wound of any severity, and steps down by the latest.
func (p *Person) woundGauge() rules.Gauge {
	value := sheet.Words("none")
	var taken []string
	for _, wound := range p.Wounds {
		taken = append(taken, string(wound.Severity))
	}
	if len(taken) > 0 {
		value = sheet.Words(strings.Join(taken, ", ")).In(sheet.Bad)
	}
	gauge := p.gauge("Wounds", value, func(p *Person, _ *record.Books, _ int) { p.Wounds = p.Wounds[:max(0, len(p.Wounds)-1)] })
	for _, severity := range severities {
		gauge.Rises = append(gauge.Rises, rules.Tweak{Label: string(severity) + " wound", Do: editing(p.ID, func(who mortal, _ *record.Books) {
			who.person().Wounds = append(who.person().Wounds, Wound{Severity: severity})
		})})
	}
	return gauge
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
		v.gain(books, Pawns{form, 1}, "", Magic, atTheTable)
	} else if v.pawns(form) > 0 {
		v.spend(books, Pawns{form, 1}, atTheTable)
	}
}

// Seat adds each spirit's Strength, and lets rituals and unbargained spirits go with the scene.
func (s *Sahir) Seat(builder sheet.Builder) rules.Seat {
	seat := s.Person.Seat(builder)
	for _, attendant := range s.Spirits {
		if !builder.Knows(attendant.Spirit) {
			continue
		}
		name := record.NameOf(builder, attendant.Spirit)
		strength := attendant.strength().Noted(attendant.standing(builder.Today()))
		seat.Gauges = append(seat.Gauges, rules.Gauge{Label: name, Value: sheet.Sum(strength).Saying("Strength " + calc.Signed(attendant.Strength)), Step: func(books *record.Books, by int) {
			if sahir, found := books.Edit[*Sahir](s.ID); found && sahir.attendant(attendant.Spirit) != nil {
				sahir.attendant(attendant.Spirit).Strength += by
			}
		}})
		if attendant.Hold == "" {
			seat.Lapses = append(seat.Lapses, rules.Tweak{Label: name + ", which has made no bargain, leaves", Do: editing(s.ID, func(sahir *Sahir, _ *record.Books) { sahir.release(attendant.Spirit) })})
		}
	}
	names := s.effectNames()
	for i, effect := range s.Effects {
		if effect.Ritual && builder.Knows(effect.Naranj) {
			seat.Lapses = append(seat.Lapses, rules.Tweak{Label: names[i] + " ends", Do: editing(s.ID, func(sahir *Sahir, _ *record.Books) { sahir.drop(effect) })})
		}
	}
	if s.Bayna != "" {
		seat.Actions = append(seat.Actions, action("Return from Bayna", returnKey, "sahir", s.ID))
	}
	return seat
}
