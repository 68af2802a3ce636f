package summoning

import (
	"strconv"

	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/demons/model"
)

var (
	successOrFailure = []ritual.Option{
		{Key: "success", Label: "Succeeds", Tone: sheet.Good}, {Key: "failure", Label: "Fails", Tone: sheet.Bad},
	}
	dominatesOrNot = []ritual.Option{
		{Key: "success", Label: "Dominates"}, {Key: "failure", Label: "No Domination", Tone: sheet.Faint},
	}
)

// under rolls d100 against a percentage, and reports whether the first of the prompt's two results came up.
func under(r *ritual.Run, percent float64, prompt ritual.Prompt) bool {
	percent = model.TrimNoise(percent)
	switch {
	case !r.Told():
	case percent < 1:
		prompt.Text += "No roll is low enough."
	case percent >= 100:
		prompt.Text += "Any roll will do."
	default:
		prompt.Text += r.Text("Needs %d or less.", int(percent))
	}
	return r.Under(prompt, percent)
}

// orLess writes the d100 rolls that come under a percentage.
func orLess(percent float64) string {
	switch most := int(model.TrimNoise(percent)); {
	case most < 1:
		return "no chance"
	case most >= 100:
		return "any roll"
	default:
		return strconv.Itoa(most) + " or less"
	}
}
