package solomonic

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// work plays the season: the spirit, the lab total, and then each job.
func (b *bench) work() {
	total, works := calc.Term("Lab total of "+b.who.Name, b.own.Value), true
	if !b.own.Set {
		strength, served := b.hired.begin()
		if !served {
			return
		}
		total, works = b.total(strength)
	}
	total = b.r.Total(total)
	b.result.Total = new(total.Named("Lab total"))
	b.r.Say(sheet.Step{Title: "The lab total is " + calc.Format(total.Value), Totals: []calc.Total{total}})
	b.books.MoveTo(b.lastDay())
	spare, secret := int(total.Value), false
	for _, job := range b.jobs {
		spare, secret = spare-job.need, secret || job.secret
	}
	switch {
	case !works:
		b.tell(fallsShort("So many days are missed that the project fails."))
	case spare < 0:
		missing := fallsShort("The lab total is %s, and the work needs %d.", calc.Format(total.Value), int(total.Value)-spare)
		missing.secret = secret
		b.tell(missing)
	default:
		for _, job := range b.jobs {
			b.finish(job, spare/len(b.jobs))
		}
	}
}

func (b *bench) finish(job job, share int) {
	switch {
	case job.do == nil:
		return
	case job.pace == atOnce:
		share = job.need
	}
	told := job.do(share)
	told.secret = told.secret || job.secret
	b.tell(told)
}

// total is the lowest of the jobs' lab totals, or in a lesson the teacher's highest.
func (b *bench) total(strength calc.Total) (chosen calc.Total, works bool) {
	for i, job := range b.jobs {
		total, sound := b.totalFor(job, strength)
		if i == 0 || (total.Value < chosen.Value) != b.teaching {
			chosen, works = total, sound
		}
	}
	if len(b.jobs) > 1 && !b.teaching {
		chosen.Note = "the lowest among the season's activities"
	}
	return chosen, works
}

func (b *bench) totalFor(job job, strength calc.Total) (calc.Total, bool) {
	job.art, job.ability = cmp.Or(job.art, Alchemy), cmp.Or(job.ability, "Philosophiae")
	on, field, master := labWork, job.ability, b.best(job.art)
	if b.cell.Specialty {
		on.chosen = []string{job.ability}
	}
	art := master.art(job.art)
	if b.teaching {
		art, field = calc.Term(art.Label, master.score(job.art)).Noted("Puissant does not help in teaching"), crafts[job.art].ability
	}
	if !slices.Contains(labFields, field) {
		field = realmLore
		if strings.HasPrefix(job.ability, "Area Lore") {
			field = "Area Lore"
		}
	}
	workers := make([]worker, len(b.team))
	for i, who := range b.team {
		workers[i] = worker{who.Name, who.Characteristics.term(Intelligence), who.skill(job.ability, on), b.missed(who.ID)}
	}
	if pupil := b.missed(b.who.ID); b.teaching && pupil.Value > workers[0].missed.Value {
		workers[0].missed = pupil
	}
	terms := append([]calc.Total{art, strength, b.at.modifier}, job.terms...)
	if job.second != "" {
		adept := slices.MaxFunc(b.team, func(x, y *actor) int { return cmp.Compare(x.power(job.second).Value, y.power(job.second).Value) })
		if second := adept.power(job.second); second.Value < art.Value {
			terms[0] = second.Noted("the lower of the experiment's two powers")
		}
		terms = append(terms, calc.Term("The experiment's die", b.simpleDie("experiment-die", "The experiment", "It adds to the lab total.")))
	}
	if b.lab != nil {
		terms = append(terms, b.lab.terms(field)...)
	}
	terms = append(append(terms, b.team[0].Virtues.modifiers(labTotals)...), calc.Term(cmp.Or(b.cell.ModifierFor, "The GM's word"), b.cell.Modifier))
	total, works := b.house.labTotal("Lab total of "+b.who.Name, workers, terms...)
	if master.deficient(job.art) {
		total = calc.Formula(total.Label, math.Floor(total.Value/2), "halved: Deficient "+job.art.name(), total.Named("Before halving"))
	}
	return total, works
}

// power is an art or an Ability as it is used.
func (a *actor) power(subject string) calc.Total {
	if art, isArt := a.artNamed(subject); isArt {
		return a.art(art)
	}
	return a.skill(subject, occasion{})
}

// amount makes a job of so many units one to do at once, and one with no amount given unbounded.
func (j job) amount(units record.Optional, each int) job {
	j.pace = unbounded
	if units.Set {
		j.pace, j.need = atOnce, units.OrInt(0)*each
	}
	return j
}

// pay spends vis from the season's purse.
func (b *bench) pay(cost handful, what string) { b.purse.take(b.books, cost, b.source(what)) }

// spare is the vis of a Form that is left for a job whose cost follows from the lab total.
func (b *bench) spare(form Form) int { return purseOf(b.books, b.purse.owner, b.who).vis.pawns(form) }

// receive puts vis in the worker's own purse, or in the one that the plan names.
func (s *stint) receive(some Pawns, object string, realm Realm, what string) {
	if owner := edit[visOwner](s.books, cmp.Or(s.books.Existing(s.cell.VisFrom), s.who.ID)).purse(); some.Pawns > 0 {
		owner.gain(s.books, some, object, realm, s.source(what))
	}
}

// progress reports points gathered toward a goal. It reports false while the goal is not reached.
func progress(project record.ID, points, gained, goal int) (report, bool) {
	if points >= goal {
		return report{project: project}, true
	}
	told := report{
		line: fmt.Sprintf("%d of %d", points, goal), text: fmt.Sprintf("It gains %s, and stands at %d of %d.", calc.Count(gained, "point"), points, goal),
		project: project, wanting: seasonsFor(goal-points, gained),
	}
	if gained <= 0 {
		told = fallsShort("The lab total must exceed the level, and leaves no points for this.")
	}
	return told, false
}
