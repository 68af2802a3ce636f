package solomonic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"khatam/domain/advice"
	"khatam/domain/calc"
	"khatam/domain/record"
)

// morePawns is how much vis advice looks at, where no purse or score runs out first.
const morePawns = 40

// richest orders the Arts by what the purse holds of each.
func (p purse) richest(arts []Form) []Form {
	return slices.SortedStableFunc(slices.Values(arts), func(a, b Form) int { return p.vis.pawns(b) - p.vis.pawns(a) })
}

// visLever takes pawns back or adds them one at a time, from the first of the Arts that the purse can
// spare. Aside is what the ritual takes from the purse elsewhere.
func (p purse) visLever(name string, path record.Path, now, aside handful, arts []Form) advice.Lever {
	var pawns []Form
	for _, some := range now {
		pawns = append(pawns, slices.Repeat([]Form{some.Form}, some.Pawns)...)
	}
	for _, art := range arts {
		spare := morePawns
		if p.owner != "" {
			spare = max(0, p.vis.pawns(art)-now.of(art)-aside.of(art))
		}
		pawns = append(pawns, slices.Repeat([]Form{art}, spare)...)
	}
	used := now.count()
	return advice.Dial(name, used, 0, min(len(pawns), used+morePawns), func(count int) advice.Move {
		vis := gather(pawns[:count])
		rows := make([]string, len(vis))
		for i, some := range vis {
			rows[i] = fmt.Sprintf(`{"art":%q,"pawns":%d}`, some.Form, some.Pawns)
		}
		move := advice.Move{Words: cmp.Or(vis.String(), "no") + " vis"}.Set(path, "["+strings.Join(rows, ",")+"]")
		if count > used {
			move.Price = calc.Count(count-used, "more pawn")
		}
		return move
	})
}

func gather(pawns []Form) (vis handful) {
	for _, art := range pawns {
		if i := slices.IndexFunc(vis, func(p Pawns) bool { return p.Form == art }); i >= 0 {
			vis[i].Pawns++
		} else {
			vis = append(vis, Pawns{art, 1})
		}
	}
	return vis
}

// namesLever utters one more of the Names of Power that the sahir knows.
func (a *actor) namesLever(view record.View, uttered []Utterance) advice.Lever {
	var moves []advice.Move
	for _, name := range a.repertoire(view, NameOfPower) {
		if !slices.Contains(uttered, Utterance{name.ID}) {
			move := advice.Move{Words: "uttering " + name.Name, Price: "a roll of its own"}
			moves = append(moves, move.Set(record.Path("names").Row(len(uttered)), string(name.ID)))
		}
	}
	return advice.Among("A Name of Power", moves...)
}

// placeLever moves to another of the campaign's places, among those with the strongest auras.
func (s site) placeLever(view record.View) advice.Lever {
	const few = 12
	var moves []advice.Move
	places := record.All[*Place](view.Having(placeKey, "aura", 0, maxScore))
	for _, place := range places[max(0, len(places)-few):] {
		if place.ID != s.place.ID && !s.Aura.Set {
			moves = append(moves, advice.Move{Words: "going to " + place.Name, Price: "the journey"}.Set("place", string(place.ID)))
		}
	}
	return advice.Among("Another place", moves...)
}

func fatigueEach(count int) string { return "up to " + calc.Count(count, "more Fatigue level") }
