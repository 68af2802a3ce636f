package circles

import (
	"cmp"

	"khatam/domain/advice"
	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Battle is a battle of wills by itself: a servant's attempt to break free, or a first one.
var Battle = &ritual.Procedure{
	Key: battleKey, Name: "Battle of wills",
	About:   "A being must beat the Circle Maker's M.E. three times in five. A servant adds what it has built up.",
	Endings: []ritual.Ending{submits, free},
	Blank:   func() ritual.Setup { return &Contest{} },
}

// Contest is a battle as the GM lays it out.
type Contest struct {
	Being, Maker record.ID
	ME, Bonus    record.Optional
	Provocation  Provocation

	master record.ID
}

var (
	_ advice.Controlled = (*Contest)(nil)
	_ record.Adapter    = (*Contest)(nil)
	_ ritual.Setup      = (*Contest)(nil)
)

// Fields describes the battle.
func (c *Contest) Fields() []record.Field {
	return record.Section("The battle",
		beingField(&c.Being).Or("none: type the numbers"),
		makerField(&c.Maker).Or("its master").When(c.master == "" || c.Maker != ""),
		meField(&c.ME, cmp.Or(c.Maker, c.master)), bonusField(&c.Bonus, c.Being), provocationField(&c.Provocation),
	)
}

// Adapt finds the being's master.
func (c *Contest) Adapt(view record.View) { c.master = beingOf(view, c.Being).Master }

// Plan reads the being's servitude.
func (c *Contest) Plan(view record.View) ritual.Plan {
	being := beingOf(view, c.Being)
	maker := makerOf(view, cmp.Or(c.Maker, being.Master))
	s := &struggle{
		being: being, maker: maker, house: houseOf(view), me: willOf(maker, c.ME),
		save: being.saveOr(c.Bonus), provoked: c.Provocation != "", rebelling: being.controlledBy(maker),
	}
	if s.rebelling {
		s.save = s.save.Plus(being.builtUp(view.Today()))
	}
	if s.provoked {
		s.save = s.save.Plus(c.Provocation.term())
	}
	plan := ritual.Plan{Title: sheet.Capital(being.Name) + " against the will of " + maker.Name, Play: s.play}
	if s.rebelling {
		plan.Title, plan.Objections = being.Name+" tries to break free of "+maker.Name, s.againstRebellion(view.Today())
	} else if being.ID != "" {
		plan.Objections = s.againstFirstBattle(view)
	}
	plan.Briefing = func() (page sheet.Page) {
		page.AddWide("Its servitude", being.will(sheet.Builder{View: view}))
		page.AddWide("Against M.E. "+calc.Format(s.me), s.house.oddsTable(s.me))
		return page
	}
	return plan
}

// struggle is a battle made ready to play.
type struggle struct {
	being               *Being
	maker               *Maker
	house               *House
	me                  int
	save                calc.Total
	rebelling, provoked bool
}

func (s *struggle) againstRebellion(today calendar.Date) (objections ritual.Findings) {
	switch being, earliest := s.being, s.being.Quiet.Plus(s.being.Order.period()); {
	case s.provoked:
	case being.Mindless:
		objections.Add("%s is not intelligent, and rebels only when provoked.", being.Name)
	case being.broken():
		objections.Add("The will of %s is broken. Only a provocation moves it now.", being.Name)
	case being.Deal.bindsOn(today):
		objections.Add("%s is bound by its deal, unless it is provoked.", being.Name)
	case today < earliest:
		objections.Add("Unless it is provoked, %s cannot try again until %s.", being.Name, earliest)
	}
	return objections
}

func (s *struggle) againstFirstBattle(view record.View) (objections ritual.Findings) {
	switch being := s.being; {
	case being.Order == Beyond:
		objections.Add("%s is beyond any battle of wills.", being.Name)
	case being.Standing != Away:
		objections.Add("%s is in this world already. Only a new summoning brings a new battle.", being.Name)
	case s.maker.ID != "" && int(s.maker.roomLeft(view).Value) < being.Order.room():
		objections.Add("%s has no room to control %s, so there can be no battle of wills.", s.maker.Name, being.Name)
	}
	return objections
}

func (s *struggle) play(r *ritual.Run) ritual.Outcome {
	outcome := r.Verdict(s.house.battle(r, s.me, s.save))
	switch {
	case !r.Settle(outcome) || s.being.ID == "":
	case outcome == Free:
		s.being.goFree(r, s.maker)
	case s.rebelling:
		s.putDown(r)
	default:
		s.being.submit(r, s.maker)
	}
	return outcome
}

// putDown spends the bonus. By the ruling a provoked attempt is not one of those that are counted.
func (s *struggle) putDown(r *ritual.Run) {
	if !s.provoked {
		s.countAttempt(r)
	}
	r.Say(sheet.Step{Title: s.being.Name + " still serves", Text: "Its bonus starts again from nothing."})
	r.Amend(s.being, func(b *Being, books *record.Books) { b.Quiet = books.Today() })
}

func (s *struggle) countAttempt(r *ritual.Run) {
	attempts, used := s.being.Attempts.OrInt(0), s.being.Used+1
	if !s.being.Attempts.Set {
		attempts = s.being.rollAttempts(r)
	}
	step := sheet.Step{Title: "Its will", Text: r.Text("%d of %d attempts are used.", used, attempts), Secret: true}
	if used >= attempts {
		step.Result, step.Tone = "Broken", sheet.Good
	}
	r.Say(step)
	r.Amend(s.being, func(b *Being, _ *record.Books) { b.Attempts, b.Used = record.Given(attempts), b.Used+1 })
}

func (b *Being) submit(r *ritual.Run, maker *Maker) {
	var attempts record.Optional
	if !b.Mindless {
		attempts = record.Given(b.rollAttempts(r))
	}
	r.Say(sheet.Step{
		Title: sheet.Capital(b.Name) + " serves " + maker.Name,
		Text:  "It cannot raise a hand against its master. Only a deal struck today will bind it.",
		Tone:  sheet.Good,
	})
	r.AmendOrAdd(b, func(b *Being, books *record.Books) {
		b.become(Controlled, books.Existing(maker.ID), books.Today())
		b.Attempts = attempts
	})
}

// goFree leaves a being at large. An elemental goes home instead.
func (b *Being) goFree(r *ritual.Run, maker *Maker) {
	standing, text := Loose, "It may do as it likes, and cannot be sent home unless it agrees."
	if b.Elemental {
		standing, text = Away, "As an elemental, it leaves at once."
	}
	r.Say(sheet.Step{Title: sheet.Capital(b.Name) + " is free", Text: text, Tone: sheet.Bad})
	freed := standing == Loose && b.serves() && b.Master == maker.ID
	r.AmendOrAdd(b, func(b *Being, books *record.Books) {
		b.become(standing, books.Existing(maker.ID), books.Today())
		b.Freed = freed
	})
}
