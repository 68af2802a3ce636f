package magic

import (
	"slices"

	"khatam/domain/advice"
	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/systems/solomonic/model"
)

// NamesLever utters one more of the Names of Power that the sahir knows.
func NamesLever(a *model.Actor, view record.View, uttered []Utterance) advice.Lever {
	var moves []advice.Move
	for _, name := range a.Repertoire(view, model.NameOfPower) {
		if !slices.Contains(uttered, Utterance{name.ID}) {
			move := advice.Move{Words: "uttering " + name.Name, Price: "a roll of its own"}
			moves = append(moves, move.Set(record.Path("names").Row(len(uttered)), string(name.ID)))
		}
	}
	return advice.Among("A Name of Power", moves...)
}

// PlaceLever moves to another of the campaign's places, among those with the strongest auras.
func (s Site) PlaceLever(view record.View) advice.Lever {
	const few = 12
	var moves []advice.Move
	places := record.All[*ars.Place](view.Having(ars.PlaceKey, "aura", 0, ars.MaxScore))
	for _, place := range places[max(0, len(places)-few):] {
		if place.ID != s.Location.ID && !s.Aura.Set {
			moves = append(moves, advice.Move{
				Words: "going to " + place.Name, Price: "the journey",
			}.Set("place", string(place.ID)))
		}
	}
	return advice.Among("Another place", moves...)
}

// FatigueEach words the price of a lever whose every step may cost a Fatigue level.
func FatigueEach(count int) string { return "up to " + calc.Count(count, "more Fatigue level") }
