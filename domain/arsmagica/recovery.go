package arsmagica

import (
	"slices"

	"khatam/domain/calendar"
)

// RecoveryNeeds is what a wound's Recovery rolls go by.
type RecoveryNeeds struct {
	// Days are between two rolls. Stable and Improves are the totals that do that.
	Days, Stable, Improves int
	// Steadies is what a stable result adds to the later rolls.
	Steadies int
}

// RecoveryTable has each severity that can heal.
var RecoveryTable = map[Severity]RecoveryNeeds{
	Light:          {calendar.Week, 4, 10, 3},
	Medium:         {calendar.Month, 6, 12, 3},
	Heavy:          {calendar.ShortestSeason, 9, 15, 3},
	Incapacitating: {0, 1, 9, -1},
}

// NextRoll is when the wound's next Recovery roll falls due, or no date for a fatal one.
func (w *Wound) NextRoll() calendar.Date {
	switch w.Severity {
	case Fatal:
		return 0
	case Incapacitating: // which has two rolls a day, and loses 1 by each
		return w.Since.Plus(max(0, -w.Steady) / 2)
	}
	return w.Since.Plus(RecoveryTable[w.Severity].Days)
}

func (w *Wound) nextRollWords(today calendar.Date) string {
	switch next := w.NextRoll(); {
	case next == 0:
		return ""
	case next <= today:
		return "a roll is due"
	default:
		return "next roll " + next.From(today)
	}
}

// Recover makes a wound one grade better (−1) or worse, or with 0 leaves it stable. One roll stands for all of the
// Incapacitating wounds.
func (h *Health) Recover(wound, change int, on calendar.Date) {
	h.Wounds = slices.Clone(h.Wounds)
	severity := h.Wounds[wound].Severity
	for i := range h.Wounds {
		switch w := &h.Wounds[i]; {
		case i != wound && (w.Severity != Incapacitating || severity != Incapacitating):
		case change == 0 && severity == Incapacitating:
			w.Steady += RecoveryTable[severity].Steadies
			w.Since = max(w.Since, on.Plus((w.Steady+1)/2))
		case change == 0:
			w.Since, w.Steady = on, w.Steady+RecoveryTable[severity].Steadies
		case severity == Light && change < 0:
			w.Severity = ""
		default:
			w.Severity, w.Since, w.Steady = Severities[min(severity.Grade()+change, len(Severities))-1], on, 0
		}
	}
	h.Wounds = slices.DeleteFunc(h.Wounds, func(w Wound) bool { return w.Severity == "" })
}

// The wound penalties from which there is no lab work and half of the study, and from which there is neither.
const (
	Hampered = -3
	LaidUp   = -6
)
