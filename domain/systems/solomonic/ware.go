package solomonic

import (
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// ware is one line of a table that points are spent from. The effects at one price are alternatives.
type ware struct {
	key, label string
	price      int
	form       record.Form
	// apply books the effect, and says what it was.
	apply func() string
}

// spendPoints offers what the points left can buy, and says what they bought. The first ware is the default,
// costs 1 and needs nothing typed. Choosing an escape leaves the rest unspent.
func spendPoints(r *ritual.Run, sort, heading string, points int, stall func() []ware, escapes ...ritual.Option) (texts []string, left int) {
	for points > 0 {
		wares := slices.DeleteFunc(stall(), func(w ware) bool { return w.price > points })
		prompt := ritual.Prompt{Key: "spend-" + plain(sort), Title: calc.Count(points, sort+" Point") + " to spend", Text: heading + ":"}
		for _, w := range wares {
			prompt.Options = append(prompt.Options, ritual.Option{Key: w.key, Label: fmt.Sprintf("%s (%d)", w.label, w.price), Form: w.form})
		}
		prompt.Options = append(prompt.Options, escapes...)
		key := r.Choose(prompt)
		chosen := slices.IndexFunc(wares, func(w ware) bool { return w.key == key })
		if chosen < 0 {
			break
		}
		text := wares[chosen].apply()
		r.Say(sheet.Step{Title: heading, Text: text + "."})
		texts, points = append(texts, text), points-wares[chosen].price
	}
	return texts, points
}
