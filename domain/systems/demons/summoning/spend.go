package summoning

import (
	"fmt"
	"strconv"

	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/demons/model"
)

// allotment is Spell Points by seat.
type allotment [pentanglePoints]int

// The two who may spend at one seat.
const (
	bySeat = iota
	byFamiliar
)

// spenders gives the participant, and then the familiar if one acts jointly.
func (p *participant) spenders() []*spender {
	if p.familiar == nil {
		return []*spender{bySeat: &p.spender}
	}
	return []*spender{bySeat: &p.spender, byFamiliar: p.familiar}
}

// share divides points, rounding up as every limit does.
func share(points, divisor int) int { return (points + divisor - 1) / divisor }

// outlay is the Spell Points of one stage.
type outlay struct {
	demon   *calledDemon
	binding bool
	// again marks a second try after a failure, which costs what the first did.
	again bool
	// paid is what each seat and then its joint familiar spend, and effective what of it counts.
	paid, effective [2]allotment
	// short says who spent too few.
	short string
}

func (o outlay) nothing() bool { return o.paid == [2]allotment{} }

func (o outlay) purpose() string {
	if o.binding {
		return "to bind " + o.demon.name
	}
	return "to summon " + o.demon.name
}

// chosenFreely reports whether the participants choose what to spend, as they do only in a first summoning.
func (o outlay) chosenFreely() bool { return !o.binding && !o.again && o.demon.nth == 1 }

// asked is what a stage asks of each seat: the plan for a first summoning, and its share for any other.
func (s *session) asked(stage outlay, first allotment) (asked allotment) {
	for i, seat := range s.seats {
		asked[i] = seat.planned(stage.demon)
		if !stage.chosenFreely() {
			asked[i] = share(first[i], s.house.Divisor(stage.demon.nth, stage.binding))
		}
	}
	return asked
}

// applyLimits applies the limits to what each seat offers. Excess is wasted, and a pool gives what it has left.
func (s *session) applyLimits(o outlay, offered allotment, st *standing) outlay {
	demon, asked := o.demon, s.asked(o, st.first)
	pay := func(who *spender, side, i, offered, least, most int) {
		paid := min(offered, who.pool.OrInt(offered+st.spent[side][i])-st.spent[side][i])
		o.paid[side][i], o.effective[side][i] = paid, min(paid, most)
		if paid < least && o.short == "" {
			o.short = fmt.Sprintf("%s gives %d of the %d needed", who.name, paid, least)
		}
	}
	for i, seat := range s.seats {
		switch {
		case !o.chosenFreely():
			pay(&seat.spender, bySeat, i, offered[i], asked[i], asked[i])
		case seat.role == model.Operator:
			pay(&seat.spender, bySeat, i, offered[i], demon.dl, model.MaxSpellPoints)
		default:
			// An Assistant who spends nothing is not short: they count as a Celebrant.
			pay(&seat.spender, bySeat, i, offered[i], 0, o.paid[bySeat][0])
		}
		if seat.familiar != nil {
			half := share(o.effective[bySeat][i], 2)
			pay(seat.familiar, byFamiliar, i, half, half, half)
		}
	}
	return o
}

// charge notes an outlay in the standing.
func (s *session) charge(o outlay, st *standing) {
	if o.chosenFreely() {
		st.first = o.effective[bySeat]
	}
	st.last = o.paid[bySeat]
	for i, seat := range s.seats {
		for side, who := range seat.spenders() {
			if who.pool.Set {
				st.spent[side][i] += o.paid[side][i]
			}
		}
	}
}

// budget is every stage's outlay if all goes to plan.
func (s *session) budget() []outlay {
	var stages []outlay
	var st standing
	for _, demon := range s.demons {
		for _, binding := range []bool{false, true} {
			if !binding || demon.bind {
				o := outlay{demon: demon, binding: binding}
				o = s.applyLimits(o, s.asked(o, st.first), &st)
				s.charge(o, &st)
				stages = append(stages, o)
			}
		}
	}
	return stages
}

// spend takes a stage's points, after a warning if they are too few.
func (v *visit) spend(binding bool) outlay {
	r := v.r
	stage := outlay{demon: v.demon, binding: binding, again: v.attempt > 0}
	offered := v.asked(stage, v.first)
	// The points of the session's first roll are in the set-up.
	for (binding || v.index > 0 || v.attempt > 0) && !r.Quiet() && r.Offer(v.otherPoints(&offered)) {
		r.Say(sheet.Step{Title: "Spell Points", Text: "The participants change what they spend."})
	}
	o := v.applyLimits(stage, offered, &v.standing)
	if o.short != "" && !o.nothing() {
		switch r.Choose(ritual.Prompt{
			Key: "too-few", Title: "Too few Spell Points",
			Text: r.Text("%s %s. It will fail without a roll.", sheet.Capital(o.short), o.purpose()),
			Options: []ritual.Option{
				{Key: "fail", Label: "Go on, and fail", Tone: sheet.Bad},
				{Key: "hold", Label: "Spend nothing"},
				{Key: "anyway", Label: "Roll anyway", Breaks: "Too few Spell Points fail the stage."},
			},
		}) {
		case "hold":
			return stage
		case "anyway":
			o.short = ""
		}
	}
	v.charge(o, &v.standing)
	if r.Told() && !o.nothing() {
		v.tellOutlay(o)
	}
	return o
}

func (v *visit) otherPoints(offered *allotment) ritual.Offer {
	form := make(record.Listed, len(v.seats))
	for i, seat := range v.seats {
		form[i] = record.Int("seat-"+strconv.Itoa(i+1), sheet.Capital(seat.name), &offered[i], 0, model.MaxSpellPoints)
	}
	return ritual.Offer{Key: "other-points", Label: "Spend other Spell Points", Form: form}
}

func (v *visit) tellOutlay(o outlay) {
	var spends []string
	for i, seat := range v.seats {
		for side, who := range seat.spenders() {
			paid := o.paid[side][i]
			if paid == 0 {
				continue
			}
			text := fmt.Sprintf("%s %d", who.name, paid)
			if wasted := paid - o.effective[side][i]; wasted > 0 {
				text += fmt.Sprintf(" (%d wasted)", wasted)
			}
			spends = append(spends, text)
			v.r.Tally("sp-spent", float64(paid))
			model.BookAdept(v.r, who.id, func(a *model.Adept, _ *record.Books) { a.Spent += paid })
		}
	}
	v.r.Say(sheet.Step{Title: "Spell Points " + o.purpose(), Text: sheet.Capital(sheet.Listed(spends)) + "."})
}
