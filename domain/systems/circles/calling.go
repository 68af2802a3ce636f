package circles

import (
	"khatam/domain/calc"
	"khatam/domain/dice"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

const (
	typeChance    = 60
	stayingChance = 50
)

var arrivalDice = dice.Pool(2, 6)

// summonPlan is a summoning made ready to play.
type summonPlan struct {
	*circleUse
	house  *House
	sought *Being
	me     int
	room   calc.Total
	byType bool
	// saveBonus is any bonus that this circle gives the being's save.
	saveBonus []calc.Total
}

func newSummonPlan(view record.View, use *circleUse, sought *Being, level, me record.Optional) *summonPlan {
	maker := *use.maker
	maker.Level = level.OrInt(maker.Level)
	p := &summonPlan{
		circleUse: use, house: houseOf(view), sought: sought, me: willOf(&maker, me), room: maker.roomLeft(view),
	}
	if sought.controlledBy(&maker) {
		use.objections.Add("%s serves %s already.", sought.Name, maker.Name)
	}
	return p
}

func (p *summonPlan) plan(title string) ritual.Plan {
	return ritual.Plan{
		Title: title, Objections: p.objections, Warnings: p.warnings(), Play: p.play, Briefing: p.briefing,
	}
}

func (p *summonPlan) warnings() (warnings ritual.Findings) {
	if p.sought.Order == Beyond {
		warnings.Add("%s comes only if it wants to, and nothing can control it.", p.sought.Name)
	} else if int(p.room.Value) < p.sought.Order.room() {
		warnings.Add("%s has no room to control it, so there will be no battle of wills.", p.maker.Name)
	}
	if p.sought.serves() && p.sought.Master != p.maker.ID {
		warnings.Add("%s serves another, and will no longer do so once it answers.", p.sought.Name)
	}
	return warnings
}

func (p *summonPlan) save(being *Being) calc.Total {
	return calc.Sum(saveLabel, append(being.save().Terms, p.saveBonus...)...)
}

func (p *summonPlan) play(r *ritual.Run) ritual.Outcome {
	p.begin(r)
	being := p.answering(r)
	outcome := Ignores
	if being.Order != Beyond || deigns(r, being) {
		outcome = p.meet(r, being)
	}
	outcome = r.Verdict(outcome)
	if r.Settle(outcome) && (p.maker.ID != "" || being.ID != "") {
		p.settle(r, being, outcome)
	}
	return outcome
}

// answering is the being that comes. The GM describes one of the wrong type, which by default has the same figures.
func (p *summonPlan) answering(r *ritual.Run) *Being {
	if !p.byType {
		return p.sought
	}
	chance := r.Total(calc.Term("Chance of the named type", typeChance))
	if r.Under(ritual.Prompt{
		Key: "type", Title: "The named type",
		Text: r.Text("It answers on %s or less.", calc.Format(chance.Value)), Totals: []calc.Total{chance},
		Options: []ritual.Option{
			{Key: "right", Label: "The type that was named", Tone: sheet.Good},
			{Key: "wrong", Label: "Some other", Tone: sheet.Caution},
		},
	}, chance.Value) {
		return p.sought
	}
	other := Stranger{Order: p.sought.Order, ME: p.sought.ME, Bonus: record.Given(p.sought.save().Value)}
	r.Choose(ritual.Prompt{
		Key: "other", Title: "Something else answers", Text: "It is of the same general kind. What it is, you decide.",
		Options: []ritual.Option{
			{Key: "alike", Label: "One with the same figures"}, {Key: "described", Label: "Describe it", Form: &other},
		},
	})
	return other.from(p.design)
}

func deigns(r *ritual.Run, being *Being) bool {
	return r.Choose(ritual.Prompt{
		Key: "deigns", Title: r.Text("Does %s care to come?", being.Name),
		Options: []ritual.Option{{Key: "no", Label: "It ignores the call"}, {Key: "yes", Label: "It comes"}},
	}) == "yes"
}

func (p *summonPlan) meet(r *ritual.Run, being *Being) ritual.Outcome {
	rounds := r.Amount(ritual.Prompt{
		Key: "arrival", Title: "The wait", Text: "Melee rounds until it steps through.", Die: arrivalDice,
	}, "The portal opens")
	r.Value("rounds", float64(rounds))
	r.Say(sheet.Step{Title: sheet.Capital(being.Name) + " arrives", Result: r.Text("After %d rounds", rounds)})
	if being.Order == Beyond {
		return Stays
	}
	room := r.Total(p.room)
	if int(room.Value) >= being.Order.room() {
		return p.house.battle(r, p.me, p.save(being))
	}
	if !being.Elemental && r.Under(ritual.Prompt{
		Key:    "stays",
		Title:  "No room for control",
		Text:   r.Text("It stays in this world on %d or less.", stayingChance),
		Totals: []calc.Total{room},
		Options: []ritual.Option{
			{Key: "stays", Label: "Stays", Tone: sheet.Bad}, {Key: "leaves", Label: "Leaves", Tone: sheet.Good},
		},
	}, stayingChance) {
		return Stays
	}
	return Leaves
}

func (p *summonPlan) settle(r *ritual.Run, being *Being, outcome ritual.Outcome) {
	switch outcome {
	case Submits:
		being.submit(r, p.maker)
	case Free, Stays:
		being.goFree(r, p.maker)
	case Leaves:
		r.Say(sheet.Step{
			Title: being.Name + " does not stay", Text: "It is its own master while it is here, and then goes home.",
		})
		r.Amend(being, func(b *Being, _ *record.Books) { b.become(Away, "", 0) })
	}
}

func (p *summonPlan) briefing() (page sheet.Page) {
	if p.circle.ID != "" {
		page.AddWide(p.circle.Name, p.circle.figure())
	}
	save := p.save(p.sought)
	page.AddWide("The battle to come", sheet.Facts{
		{Label: p.room.Label, Value: roomCell(p.room)},
		{Label: "The being is", Value: sheet.Words(record.Fold(p.sought.Order.label()))},
		{
			Label: save.Label,
			Value: sheet.Sum(save).Saying(calc.Signed(save.Value) + " against M.E. " + calc.Format(p.me)),
		},
		{Label: "P.P.E. to use the circle", Value: sheet.Words(calc.Format(p.cost))},
	})
	return page
}
