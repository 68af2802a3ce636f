package arsmagica

import (
	"fmt"

	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
)

// atTheTable is the reason given in the ledger for vis that is changed with a gauge.
const atTheTable = "At the table"

// Seat shows fatigue, wounds, Confidence and vis.
func (p *Person) Seat(builder sheet.Builder) rules.Seat {
	level := FatigueLevels[p.FatigueLost()]
	fatigue := sheet.Words(level.Name)
	if p.FatigueLost() > 0 {
		fatigue = sheet.Sum(p.Penalty(TreatmentsOn(builder, p.ID), p.Virtues)).Saying(level.Name).In(sheet.Caution)
	}
	gauges := []rules.Gauge{
		p.gauge("Fatigue", fatigue, func(p *Person, _ *record.Books, by int) { p.stepFatigue(by) }),
		p.woundGauge(),
		p.gauge("Confidence", sheet.Words(fmt.Sprint(p.ConfidencePoints)), func(p *Person, _ *record.Books, by int) {
			p.ConfidencePoints = max(0, p.ConfidencePoints+by)
		}),
	}
	for _, some := range p.Vis.Held() {
		gauges = append(gauges, p.gauge(string(some.Form)+" vis", sheet.Words(fmt.Sprint(some.Pawns)),
			func(p *Person, books *record.Books, by int) { p.Vis.step(books, some.Form, by) }))
	}
	return rules.Seat{Gauges: gauges, Rest: EditLater(p.ID, func(who Mortal, books *record.Books) {
		if p := who.AsPerson(); !p.fatigueStalled(books) {
			p.Fatigue = 0
		}
	})}
}

// gauge makes a gauge whose step changes the person's current record, which may be newer than p.
func (p *Person) gauge(label string, value sheet.Cell, step func(p *Person, books *record.Books, by int)) rules.Gauge {
	return rules.Gauge{Label: label, Value: value, Step: func(books *record.Books, by int) {
		if who, found := books.Edit[Mortal](p.ID); found {
			step(who.AsPerson(), books, by)
		}
	}}
}

// woundGauge rises by a wound of any severity, and steps down by the latest.
func (p *Person) woundGauge() rules.Gauge {
	value := sheet.Words(p.WoundWords())
	if len(p.Wounds) > 0 {
		value.Tone = sheet.Bad
	}
	gauge := p.gauge("Wounds", value, func(p *Person, _ *record.Books, _ int) {
		p.Wounds = p.Wounds[:max(0, len(p.Wounds)-1)]
	})
	for _, severity := range Severities {
		gauge.Rises = append(gauge.Rises, rules.Tweak{
			Label: string(severity) + " wound", Do: EditLater(p.ID, func(who Mortal, _ *record.Books) {
				who.AsPerson().Wounds = append(who.AsPerson().Wounds, Wound{Severity: severity})
			}),
		})
	}
	return gauge
}

// stepFatigue gives back a short-term level before a long-term one.
func (h *Health) stepFatigue(by int) {
	switch {
	case by > 0:
		h.Tire(1, 0)
	case h.Fatigue > 0:
		h.Fatigue--
	default:
		h.LongFatigue = max(0, h.LongFatigue-1)
	}
}

func (v *Vis) step(books *record.Books, form Form, by int) {
	if by > 0 {
		v.Gain(books, Pawns{form, 1}, "", Magic, atTheTable)
	} else if v.Count(form) > 0 {
		v.Spend(books, Pawns{form, 1}, atTheTable)
	}
}
