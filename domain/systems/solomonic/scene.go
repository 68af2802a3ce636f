package solomonic

import (
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// scene is one pass through a procedure, with what it has cost the actor so far.
type scene struct {
	r          *ritual.Run
	who        *actor
	health     Health
	confidence int
	// khadim is the bond with the spirit that the magic goes through.
	khadim khadim
	// aged is the Aging Points gained.
	aged int
}

func (a *actor) scene(r *ritual.Run) *scene {
	return &scene{r: r, who: a, health: a.Health, confidence: a.ConfidencePoints}
}

func (s *scene) book(change func(*Person, *record.Books)) {
	s.r.Book(editing(s.who.ID, func(who mortal, books *record.Books) { change(who.person(), books) }))
}

func (s *scene) bookSahir(change func(*Sahir, *record.Books)) { s.r.Amend(s.who.Sahir, change) }

func (s *scene) warp(points int, source string) {
	s.r.Book(editing(s.who.ID, func(who mortal, books *record.Books) { warp(books, who, points, source) }))
}

// tire takes Fatigue levels, and gives how many there were to take.
func (s *scene) tire(short, long int) int {
	before := s.health.lost()
	s.health.tire(short, long)
	s.book(func(p *Person, _ *record.Books) { p.tire(short, long) })
	s.r.Tally("fatigue-lost", float64(s.health.lost()-before))
	return s.health.lost() - before
}

func (s *scene) spendConfidence(points int) {
	s.confidence -= points
	s.r.Book(editing(s.who.ID, func(who anyone, _ *record.Books) {
		who.being().ConfidencePoints = max(0, who.being().ConfidencePoints-points)
	}))
}

// sum adds up a roll's modifiers, with fatigue, wounds and the Virtues and Flaws of its sphere.
func (s *scene) sum(label string, sphere Sphere, terms ...calc.Total) calc.Total {
	return calc.Sum(label, slices.Concat(terms, []calc.Total{s.health.penalty(s.who.treatments)}, s.who.Virtues.modifiers(everyRoll, sphere))...)
}

// Botch is the outcome of any procedure whose main roll is botched.
const Botch ritual.Outcome = "botch"

var botchEnding = ritual.Ending{Outcome: Botch, Label: "Botch", Tone: sheet.Bad}

// backlash is a magical botch: a Warping Point for each 0, and from two a check for Fatra Bayna.
func (s *scene) backlash(botches int, cause string, at site) {
	s.r.Say(sheet.Step{Title: "Warping", Result: calc.Count(botches, "Warping Point"), Tone: sheet.Bad})
	s.warp(botches, cause)
	if botches >= leastForBayna {
		s.r.Sequel(FatraBayna, func(*ritual.Run) ritual.Outcome {
			return s.bayna(&Ordeal{Gained: botches, Cause: cause}, at.modifier)
		})
	}
}
