package summoning

import (
	"slices"
	"strconv"
	"strings"

	"khatam/domain/advice"
	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

// Levers lists what the sahir can give, or ask less of.
func (s *BargainSetup) Levers(view record.View) []advice.Lever {
	b := s.Read(view, model.ActorOf(view, s.Sahir))
	own := b.Offered[0]
	others := slices.DeleteFunc(b.Supply.Richest(ars.VisForms), func(art ars.Form) bool { return art == own.Form })
	otherVis := b.Supply.Lever("Vis of other Arts", "other-vis", s.OtherVis, nil, others)
	var besides []advice.Move
	for move := range otherVis.Moves {
		// An empty offering would shrink by as much as the other vis grew.
		move.Words += " besides"
		besides = append(besides, move.Set("offering", strconv.Itoa(own.Pawns)))
	}
	levers := []advice.Lever{
		advice.Count("The offering", "offering", "pawn of "+string(own.Form), own.Pawns,
			own.Pawns+ars.MorePawns, func(more int) string { return calc.Count(more, "more pawn") }),
		advice.Among(otherVis.Name, besides...), s.dutyLever(),
		lesserLever("A shorter service", "length", lengthOptions, string(s.Length)),
		lesserLever("A narrower service", "scope", scopeOptions, string(s.Scope)),
	}
	if b.who.Realm == ars.Infernal {
		levers = append(levers, advice.Count("Coercion", "retries",
			"further attempt", s.Retries, ars.UnconsciousLevel-1, magic.FatigueEach))
	}
	return levers
}

// dutyLever accepts a duty, makes it heavy, and then does the same with a second.
func (s *BargainSetup) dutyLever() advice.Lever {
	var moves []advice.Move
	move := advice.Move{Price: "the jinni names what must be done"}
	for i, words := range []string{"a duty", "a heavy duty", "a heavy duty and a light one", "two heavy duties"} {
		row := record.Path("duties").Row(len(s.Duties) + i/2)
		move = move.Set(row.Child("what"), "A duty of the jinni's choosing").
			Set(row.Child("heavy"), strconv.FormatBool(i%2 == 1))
		move.Words = "accepting " + words
		moves = append(moves, move)
	}
	return advice.Among("A duty", moves...)
}

// lesserLever steps down a list of terms that rises.
func lesserLever(name string, path record.Path, options []record.Option, now string) advice.Lever {
	at := record.IndexOf(options, now)
	return advice.Dial(name, at, 0, at, func(i int) advice.Move {
		term, _, _ := strings.Cut(options[i].Label, " (")
		return advice.Move{Words: "asking less: " + strings.ToLower(term)}.Set(path, options[i].Key)
	})
}
