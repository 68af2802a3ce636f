package summoning

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/systems/demons/model"
)

// onlooker is a Celebrant or an Extra.
type onlooker struct {
	name string
	// place counts the points of all the pentangles from 0. An Extra has none.
	place int
}

// celebrantThrow is 2 in the primary pentangle, and halves with each one after it.
func celebrantThrow(place int) float64 { return math.Ldexp(2, -(place / pentanglePoints)) }

func onlookersOf(role model.Role, count int, names string, firstPlace int) []onlooker {
	given := strings.FieldsFunc(names, func(r rune) bool { return r == ',' })
	all := make([]onlooker, count)
	for i := range all {
		all[i] = onlooker{fmt.Sprintf("%s %d", role, i+1), firstPlace + i}
		if i < len(given) {
			all[i].name = cmp.Or(strings.TrimSpace(given[i]), all[i].name)
		}
	}
	return all
}

// byPentangle parts the Celebrants into those who share a pentangle.
func byPentangle(celebrants []onlooker) (groups [][]onlooker) {
	for len(celebrants) > 0 {
		count := min(len(celebrants), pentanglePoints-celebrants[0].place%pentanglePoints)
		groups, celebrants = append(groups, celebrants[:count]), celebrants[count:]
	}
	return groups
}

// celebrantsThrowOf adds up the Celebrants, pentangle by pentangle.
func celebrantsThrowOf(celebrants []onlooker) calc.Total {
	var terms []calc.Total
	for _, group := range byPentangle(celebrants) {
		place := group[0].place
		terms = append(terms, calc.Product(pentangleOf(place),
			calc.Term("Celebrants", len(group)), calc.Term("T of each", celebrantThrow(place))))
	}
	return calc.Sum("Celebrants", terms...)
}

// pentangleOf names the pentangle that a place is in.
func pentangleOf(place int) string {
	i := place / pentanglePoints
	if i < len(pointNames) {
		return pointNames[i] + " pentangle"
	}
	return fmt.Sprintf("Pentangle %d", i+1)
}
