package checks

import (
	"fmt"
	"slices"

	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Purchase is one line of a table that points are spent from. The effects at one price are alternatives.
type Purchase struct {
	Key, Label string
	Price      int
	Form       record.Form
	// Apply books the effect, and says what it was.
	Apply func() string
}

// SpendPoints offers purchases until the points run out, and returns what was bought. The first purchase is the
// default, so it must cost 1 and need nothing typed. Choosing one of the escapes leaves the rest unspent.
func SpendPoints(
	r *ritual.Run, sort, heading string, points int, offered func() []Purchase, escapes ...ritual.Option,
) (texts []string, left int) {
	for points > 0 {
		purchases := slices.DeleteFunc(offered(), func(p Purchase) bool { return p.Price > points })
		prompt := ritual.Prompt{
			Key:   "spend-" + catalogue.Plain(sort),
			Title: calc.Count(points, sort+" Point") + " to spend",
			Text:  heading + ":",
		}
		for _, w := range purchases {
			prompt.Options = append(prompt.Options, ritual.Option{
				Key: w.Key, Label: fmt.Sprintf("%s (%d)", w.Label, w.Price), Form: w.Form,
			})
		}
		prompt.Options = append(prompt.Options, escapes...)
		key := r.Choose(prompt)
		chosen := slices.IndexFunc(purchases, func(p Purchase) bool { return p.Key == key })
		if chosen < 0 {
			break
		}
		text := purchases[chosen].Apply()
		r.Say(sheet.Step{Title: heading, Text: text + "."})
		texts, points = append(texts, text), points-purchases[chosen].Price
	}
	return texts, points
}
