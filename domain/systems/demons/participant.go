package demons

import (
	"cmp"
	"fmt"

	"khatam/domain/calc"
	"khatam/domain/record"
)

// pointNames serve for the points of a pentangle, and for the pentangles.
var pointNames = [pentanglePoints]string{"Primary", "Secondary", "Tertiary", "Quartic", "Quintic"}

// spender is whoever has Spell Points to spend.
type spender struct {
	id   record.ID
	name string
	// pool is empty where points are not counted.
	pool record.Optional
}

// participant is the Operator or an Assistant, with the seat's numbers and the record's put together.
type participant struct {
	spender
	// typed is the seat as the GM filled it in.
	typed     Seat
	character practitioner // nil for plain numbers
	role      Role
	pec       float64
	// hours is the help given with Background Preparation.
	hours float64

	level                      int
	willMod                    float64
	will, speech, overlearning calc.Total
	daysFasted, monthsCelibate int

	familiar *spender // nil unless one acts jointly
}

func participantOf(seat Seat, point int, view record.View) *participant {
	p := &participant{typed: seat, role: Assistant, pec: float64(pentanglePoints-point) / pentanglePoints}
	p.name = cmp.Or(seat.Name, fmt.Sprintf("Assistant %d", point))
	if point == 0 {
		p.role, p.name = Operator, cmp.Or(seat.Name, "the Operator")
	}
	adept := &Adept{OldSpeech: knowsOldSpeech}
	if found, ok := record.Find[practitioner](view, seat.Who); ok {
		p.character, adept = found, found.adept()
		p.spender = spender{adept.ID, adept.Name, adept.pointsLeft()}
	}
	p.level, p.willMod = seat.Level.OrInt(adept.Level), seat.WillMod.Or(float64(adept.WillpowerMod))
	p.speech = calc.Term("Old Speech points", seat.OldSpeech.Or(float64(adept.OldSpeech)))
	p.overlearning = calc.Term("Overlearning (OSL)", -seat.OSL.OrInt(0))
	if binder, ok := p.character.(*Binder); ok {
		p.daysFasted, p.monthsCelibate = binder.daysFasted(view.Today()), binder.monthsCelibate(view.Today())
		if !seat.OSL.Set {
			p.overlearning = binder.overlearning(0)
		}
	}
	p.daysFasted, p.monthsCelibate = seat.FastDays.OrInt(p.daysFasted), seat.CelibateMonths.OrInt(p.monthsCelibate)

	wills := willTerms(adept, seat.Will)
	if familiar, ok := record.Find[*Familiar](view, seat.Familiar); ok {
		p.familiar = &spender{familiar.ID, familiar.Name, familiar.pointsLeft()}
		wills = append(wills, calc.Sum(familiar.Name+", jointly", willTerms(&familiar.Adept, seat.FamiliarWill)...))
	} else if seat.FamiliarWill.Set {
		p.familiar = &spender{name: "the familiar of " + p.name}
		wills = append(wills, calc.Term("Familiar, jointly", seat.FamiliarWill.Value))
	}
	p.will = calc.Sum("Willpower of "+p.name, wills...)
	return p
}

// willTerms gives an adept's modified Willpower, unless a figure was typed in its place.
func willTerms(adept *Adept, typed record.Optional) []calc.Total {
	if typed.Set {
		return []calc.Total{calc.Term("Willpower", typed.Value)}
	}
	return []calc.Total{calc.Term("Willpower", adept.Willpower), calc.Term("Battle experience", record.Balance("", adept.Battles).Value)}
}

func (p *participant) knows(alignment Alignment) int {
	if p.character == nil || p.typed.RL.Set {
		return p.typed.RL.OrInt(0)
	}
	if alignment == "" {
		// A demon of plain numbers is taken to be of the binder's own host.
		alignment = p.character.adept().Alignment
	}
	return p.character.knows(alignment)
}

func (p *participant) earlier(demon record.ID) (asOperator, asAssistant int) {
	if p.character == nil {
		return 0, 0
	}
	return p.character.adept().earlier(demon)
}

func (p *participant) minutesMeditated(demon *quarry) int {
	return demon.meditated.OrInt(p.typed.Meditation)
}

// planned is the points that the participant means to spend on a first summoning. Left empty, it is
// the least that works, except for an Operator of plain numbers.
func (p *participant) planned(demon *quarry) int {
	switch {
	case p.role == Assistant:
		return p.typed.Points.OrInt(1)
	case demon.points.Set:
		return demon.points.OrInt(0)
	case p.character == nil:
		return p.typed.Points.OrInt(0)
	}
	return p.typed.Points.OrInt(demon.dl)
}

// onlyCelebrates reports an Assistant who means to spend nothing, and so counts as a Celebrant.
func (p *participant) onlyCelebrates(demon *quarry) bool {
	return p.role == Assistant && p.planned(demon) == 0
}
