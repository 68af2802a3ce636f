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

// calling is a summoning made ready to play.
type calling struct {
	*using
	house  *House
	sought *Being
	me     int
	room   calc.Total
	byType bool
	// edge is a bonus that this circle gives the being.
	edge []calc.Total
}

func callingOf(view record.View, use *using, sought *Being, level, me record.Optional) *calling {
	maker := *use.maker
	maker.Level = level.OrInt(maker.Level)
	c := &calling{using: use, house: houseOf(view), sought: sought, me: willOf(&maker, me), room: maker.roomLeft(view)}
	if sought.controlledBy(&maker) {
		use.objections.Add("%s serves %s already.", sought.Name, maker.Name)
	}
	return c
}

func (c *calling) plan(title string) ritual.Plan {
	return ritual.Plan{
		Title: title, Objections: c.objections, Warnings: c.warnings(), Play: c.play, Briefing: c.briefing,
	}
}

func (c *calling) warnings() (warnings ritual.Findings) {
	if c.sought.Order == Beyond {
		warnings.Add("%s comes only if it wants to, and nothing can control it.", c.sought.Name)
	} else if int(c.room.Value) < c.sought.Order.room() {
		warnings.Add("%s has no room to control it, so there will be no battle of wills.", c.maker.Name)
	}
	if c.sought.serves() && c.sought.Master != c.maker.ID {
		warnings.Add("%s serves another, and will no longer do so once it answers.", c.sought.Name)
	}
	return warnings
}

func (c *calling) save(being *Being) calc.Total {
	return calc.Sum(saveLabel, append(being.save().Terms, c.edge...)...)
}

func (c *calling) play(r *ritual.Run) ritual.Outcome {
	c.begin(r)
	being := c.answering(r)
	outcome := Ignores
	if being.Order != Beyond || deigns(r, being) {
		outcome = c.meet(r, being)
	}
	outcome = r.Verdict(outcome)
	if r.Settle(outcome) && (c.maker.ID != "" || being.ID != "") {
		c.settle(r, being, outcome)
	}
	return outcome
}

// answering is who comes. The wrong type is the GM's to describe, and by default has the same figures.
func (c *calling) answering(r *ritual.Run) *Being {
	if !c.byType {
		return c.sought
	}
	chance := r.Total(calc.Term("Chance of the named type", typeChance))
	if r.Under(ritual.Prompt{
		Key: "type", Title: "The named type",
		Text: r.Text("It answers on %s or less.", calc.Format(chance.Value)), Totals: []calc.Total{chance},
		Options: []ritual.Option{{
			Key: "right", Label: "The type that was named", Tone: sheet.Good,
		}, {Key: "wrong", Label: "Some other", Tone: sheet.Caution}},
	}, chance.Value) {
		return c.sought
	}
	other := Stranger{Order: c.sought.Order, ME: c.sought.ME, Bonus: record.Given(c.sought.save().Value)}
	r.Choose(ritual.Prompt{
		Key: "other", Title: "Something else answers", Text: "It is of the same general kind. What it is, you decide.",
		Options: []ritual.Option{
			{Key: "alike", Label: "One with the same figures"}, {Key: "described", Label: "Describe it", Form: &other},
		},
	})
	return other.from(c.design)
}

func deigns(r *ritual.Run, being *Being) bool {
	return r.Choose(ritual.Prompt{
		Key: "deigns", Title: r.Text("Does %s care to come?", being.Name),
		Options: []ritual.Option{{Key: "no", Label: "It ignores the call"}, {Key: "yes", Label: "It comes"}},
	}) == "yes"
}

func (c *calling) meet(r *ritual.Run, being *Being) ritual.Outcome {
	rounds := r.Amount(ritual.Prompt{
		Key: "arrival", Title: "The wait", Text: "Melee rounds until it steps through.", Die: arrivalDice,
	}, "The portal opens")
	r.Value("rounds", float64(rounds))
	r.Say(sheet.Step{Title: sheet.Capital(being.Name) + " arrives", Result: r.Text("After %d rounds", rounds)})
	if being.Order == Beyond {
		return Stays
	}
	room := r.Total(c.room)
	if int(room.Value) >= being.Order.room() {
		return c.house.battle(r, c.me, c.save(being))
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

func (c *calling) settle(r *ritual.Run, being *Being, outcome ritual.Outcome) {
	switch outcome {
	case Submits:
		being.submit(r, c.maker)
	case Free, Stays:
		being.goFree(r, c.maker)
	case Leaves:
		r.Say(sheet.Step{
			Title: being.Name + " does not stay", Text: "It is its own master while it is here, and then goes home.",
		})
		r.Amend(being, func(b *Being, _ *record.Books) { b.become(Away, "", 0) })
	}
}

func (c *calling) briefing() (page sheet.Page) {
	if c.circle.ID != "" {
		page.AddWide(c.circle.Name, c.circle.figure())
	}
	save := c.save(c.sought)
	page.AddWide("The battle to come", sheet.Facts{
		{Label: c.room.Label, Value: roomCell(c.room)},
		{Label: "The being is", Value: sheet.Words(record.Fold(c.sought.Order.label()))},
		{
			Label: save.Label,
			Value: sheet.Sum(save).Saying(calc.Signed(save.Value) + " against M.E. " + calc.Format(c.me)),
		},
		{Label: "P.P.E. to use the circle", Value: sheet.Words(calc.Format(c.cost))},
	})
	return page
}
