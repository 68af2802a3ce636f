package advice

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"khatam/domain/record"
)

// Input is a number of a set-up that can be varied.
type Input struct {
	Label string
	// Range is a short one around the number as it stands.
	Range Range
	// Now is empty where a record or a rule supplies the number.
	Now record.Optional
	// order puts first what the summoner controls, and last what only stands in for a record's figure.
	order int
}

// Inputs lists a set-up's numbers.
func Inputs(form record.Form, view record.View) (inputs []Input) {
	nearest, rows := nearestMoves(form, view), map[record.Path]string{}
	record.Walk(form, func(path record.Path, field record.Field) {
		switch value := field.Value.(type) {
		case record.List:
			for i := range value.Len() {
				rows[path.Row(i)] = fmt.Sprintf(" (%s %d)", value.Noun, i+1)
			}
		case record.Number:
			input := Input{Label: field.Label + rows[path[:max(0, len(path)-len(field.Key)-1)]], Now: value.Get()}
			near := 0.0
			if i := slices.IndexFunc(nearest, func(a record.Assignment) bool { return a.Path == path }); i >= 0 {
				input.order = i - len(nearest)
				near, _ = record.ParseNumber(nearest[i].Text, false) // what is no number leaves 0
			} else if field.Idle {
				input.order = 1
			}
			input.Range = around(path, value, input.Now.Or(near))
			inputs = append(inputs, input)
		}
	})
	slices.SortStableFunc(inputs, func(a, b Input) int { return cmp.Compare(a.order, b.order) })
	return inputs
}

// nearestMoves gives what the first move of each lever types, which is close to what an empty field stands for.
func nearestMoves(form record.Form, view record.View) (values []record.Assignment) {
	if controlled, ok := form.(Controlled); ok {
		for _, lever := range controlled.Levers(view) {
			for move := range lever.Moves {
				values = append(values, move.Values...)
				break
			}
		}
	}
	return values
}

// around is some twenty steps, from about half of a number to about double it.
func around(path record.Path, number record.Number, now float64) Range {
	const steps = 20
	if !number.Whole && number.Max-number.Min < steps {
		return Range{path, number.Min, number.Max, (number.Max - number.Min) / steps}
	}
	now = math.Round(now)
	step := max(1, math.Round(1.5*math.Abs(now)/steps))
	from := now - steps/3*step
	if now >= 0 {
		from = max(from, 0)
	}
	from = max(from, number.Min)
	return Range{path, from, min(number.Max, from+steps*step), step}
}
