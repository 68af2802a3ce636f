package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

func (h *haggle) play(r *ritual.Run) ritual.Outcome {
	s, who := h.who.scene(r), h.who
	r.Value("ease-factor", r.Total(h.ease).Value)
	for attempt := 0; ; attempt++ {
		if attempt == 0 && h.held != nil && h.held.Hold == captive {
			r.Say(sheet.Step{Title: "Coercing the captive", Text: calc.Count(s.tire(1, 0), "Fatigue level") + " lost."})
		}
		skill := typed(h.Bargain, who.skill("Bargain", h.on))
		result := s.against(test{
			key: "bargaining", title: "Bargaining", botch: typed(h.BotchDice, botchDice(who.untrained("Bargain"))), guarded: true,
			bonus: s.sum("Bargaining bonus", bargains, slices.Concat(
				[]calc.Total{typed(h.Communication, who.Characteristics.term(Communication)), skill, typed(h.Strength, h.held.strength())},
				who.social(!h.spirit.Unmoved), h.fame())...),
		}, h.ease)
		r.Value("total", float64(result.total))
		switch outcome := r.Verdict(bargainEndings[result.band].Outcome); {
		case outcome == Struck:
			h.strike(s)
			return outcome
		case outcome == Botch:
			h.offend(s)
			return outcome
		case !h.coerce(s, attempt):
			return outcome
		}
	}
}

func (h *haggle) strike(s *scene) {
	r, spirit := s.r, h.spirit
	if !r.Told() {
		return
	}
	step := sheet.Step{Title: sheet.Capital(spirit.Name) + " is bound", Result: h.Service, Tone: sheet.Good, Text: "For a " + string(h.Length) + "."}
	if h.offered.count() > 0 {
		step.Text += " It takes " + h.offered.String() + "."
		h.purse.spend(r, h.offered, "Offered to "+spirit.Name)
	}
	r.Say(step)
	s.bookSahir(func(sahir *Sahir, books *record.Books) {
		until, party := books.Today().Plus(lengthDays[h.Length]), record.ID("")
		if jinni, exists := books.Edit[*Spirit](spirit.ID); exists {
			party, jinni.Might = spirit.ID, max(0, jinni.Might-h.Drain)
			if sahir.attendant(party) == nil {
				sahir.Spirits = append(sahir.Spirits, Attendant{Spirit: party, Unsummoned: true})
			}
			// A service that lasts longer already is not cut short.
			if attendant := sahir.attendant(party); !attendant.serves() || (attendant.Until != 0 && attendant.Until <= until) {
				attendant.Hold, attendant.Terms, attendant.Until = bargained, h.Service, until
			}
		}
		for _, duty := range h.Duties {
			sahir.Duties = append(sahir.Duties, Duty{duty.What, duty.Heavy, party, cmp.Or(duty.Due, until)})
		}
	})
	if h.held != nil {
		r.Suggest(action("Cast", castKey, "sahir", h.who.ID).With("spirit", string(spirit.ID)).With("place", string(h.Place)))
	}
}

// offend is a botch: the jinni goes, and its grudge is a Flaw for a month.
func (h *haggle) offend(s *scene) {
	flaw := plagued
	if h.Might.OrInt(h.spirit.Might) <= h.who.house.WeakMight {
		flaw = nuisance
	}
	s.r.Say(sheet.Step{Title: sheet.Capital(h.spirit.Name) + " is offended", Result: flaw, Tone: sheet.Bad, Text: "The Flaw lasts at least a month."})
	s.bookSahir(func(sahir *Sahir, books *record.Books) {
		sahir.Virtues = append(sahir.Virtues, Virtue{Name: flaw, Weight: MajorFlaw, Until: books.Today().Plus(calendar.Month)})
	})
	h.depart(s)
}

// depart lets the jinni go, unless an earlier bargain or its own will still keeps it.
func (h *haggle) depart(s *scene) {
	if h.held != nil && !h.held.serves() {
		s.r.Say(sheet.Step{Title: sheet.Capital(h.spirit.Name) + " leaves", Text: "No vis changes hands."})
		s.bookSahir(func(sahir *Sahir, _ *record.Books) { sahir.release(h.spirit.ID) })
	}
}

// coerce follows a failure. Infernal Sihr can hold the jinni and try again, and reports whether it does.
func (h *haggle) coerce(s *scene, attempt int) bool {
	if h.who.Realm != Infernal || h.held == nil || h.held.serves() {
		h.depart(s)
		return false
	}
	prompt := ritual.Prompt{
		Key: "coerce", Title: "Infernal Sihr holds it fast", Text: "A captive's Ease Factor falls by 1 after a day, 2 after a season and 3 after a year.",
		Options: []ritual.Option{{Key: "release", Label: "Let it go"}, {Key: "hold", Label: "Keep it captive"}},
	}
	if s.health.lost()+1 < unconscious {
		prompt.Options = append(prompt.Options, ritual.Option{Key: "again", Label: "Try again, for a Fatigue level"})
		if attempt < h.Retries {
			prompt.Default = 2
		}
	}
	switch s.r.Choose(prompt) {
	case "again":
		s.tire(1, 0)
		return true
	case "hold":
		s.bookSahir(func(sahir *Sahir, _ *record.Books) {
			if attendant := sahir.attendant(h.spirit.ID); attendant != nil {
				attendant.Hold = captive
			}
		})
	default:
		h.depart(s)
	}
	return false
}
