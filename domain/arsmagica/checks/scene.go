package checks

import (
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Scene is one pass through a procedure, with what it has cost the actor so far.
type Scene struct {
	Run        *ritual.Run
	Actor      ars.Actor
	Health     ars.Health
	Confidence int
	// Tags say what sort of magic is being worked, for the Virtues and Flaws that ask.
	Tags []string
	// Care is the score of a healer who tends every wound.
	Care int
	// aged is the Aging Points gained.
	aged int
}

// NewScene starts a pass with the actor as they were read.
func NewScene(r *ritual.Run, who ars.Actor) *Scene {
	return &Scene{Run: r, Actor: who, Health: who.Health, Confidence: who.ConfidencePoints}
}

// Book queues a change to the actor's sheet.
func (s *Scene) Book(change func(*ars.Person, *record.Books)) {
	s.Run.Book(ars.EditLater(s.Actor.ID, func(who ars.Mortal, books *record.Books) { change(who.AsPerson(), books) }))
}

// BookBeing is Book for a change that a spirit can take too.
func (s *Scene) BookBeing(change func(*ars.Being, *record.Books)) {
	s.Run.Book(ars.EditLater(s.Actor.ID, func(who ars.AnyBeing, books *record.Books) { change(who.AsBeing(), books) }))
}

// Warp queues Warping Points for the actor.
func (s *Scene) Warp(points int, source string) {
	s.Run.Book(ars.EditLater(s.Actor.ID, func(who ars.Mortal, books *record.Books) {
		ars.GainWarping(books, who, points, source)
	}))
}

// Tire takes Fatigue levels, and gives how many there were to take.
func (s *Scene) Tire(short, long int) int {
	before := s.Health.FatigueLost()
	s.Health.Tire(short, long)
	s.BookBeing(func(b *ars.Being, _ *record.Books) { b.Tire(short, long) })
	s.Run.Tally("fatigue-lost", float64(s.Health.FatigueLost()-before))
	return s.Health.FatigueLost() - before
}

func (s *Scene) SpendConfidence(points int) {
	s.Confidence -= points
	s.BookBeing(func(b *ars.Being, _ *record.Books) { b.ConfidencePoints = max(0, b.ConfidencePoints-points) })
}

// Sum adds up a roll's modifiers, with fatigue, wounds and the Virtues and Flaws of its sphere. The terms' labels are
// among its tags, so a Virtue for Perception or for Bargain finds the roll.
func (s *Scene) Sum(label string, sphere catalogue.Sphere, terms ...calc.Total) calc.Total {
	virtues, tags := s.Actor.Virtues, slices.Clip(s.Tags)
	for _, term := range terms {
		tags = append(tags, term.Label)
	}
	return calc.Sum(label, slices.Concat(terms, []calc.Total{s.Health.Penalty(s.Actor.Treatments, virtues)},
		virtues.On(catalogue.EveryRoll, tags...).Terms(), virtues.On(sphere, tags...).Terms())...)
}

// Botch is the outcome of any procedure whose main roll is botched.
const Botch ritual.Outcome = "botch"

var BotchEnding = ritual.Ending{Outcome: Botch, Label: "Botch", Tone: sheet.Bad}
