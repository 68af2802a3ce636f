package arsmagica

import (
	"iter"
	"slices"

	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/sheet"
)

// Virtues are a being's Virtues and Flaws.
type Virtues []Virtue

// Has reports whether there is a Virtue or Flaw of the name, however it is spelt.
func (vs Virtues) Has(name string) bool {
	return slices.ContainsFunc(vs, func(v Virtue) bool { return v.is(name) })
}

// On gives what the Virtues and Flaws do to a total with some tags. It is the one way that they act on a figure.
func (vs Virtues) On(sphere catalogue.Sphere, tags ...string) (found catalogue.Modifiers) {
	for i := range vs {
		v := &vs[i]
		if v.Sphere == sphere {
			found = append(found, catalogue.Modifier{Source: v.Name, Add: v.Amount})
		}
		for _, effect := range v.effects() {
			if effect.On.Covers(sphere) && v.counts(&effect) && effect.Reaches(tags, v.Match().Subjects) {
				found = append(found, catalogue.Modifier{Source: v.Name, Effect: effect})
			}
		}
	}
	return found
}

// Having gives every effect on a sphere that counts, whatever its tags, with the row that it comes from.
func (vs Virtues) Having(sphere catalogue.Sphere) iter.Seq2[*Virtue, catalogue.Effect] {
	return func(yield func(*Virtue, catalogue.Effect) bool) {
		for i := range vs {
			for _, effect := range vs[i].effects() {
				if effect.On == sphere && vs[i].counts(&effect) && !yield(&vs[i], effect) {
					return
				}
			}
		}
	}
}

// Without leaves out a Virtue that the label of the GM's modifier names, so that it does not count twice.
func (vs Virtues) Without(label string) Virtues {
	if label == "" {
		return vs
	}
	return slices.DeleteFunc(slices.Clone(vs), func(v Virtue) bool {
		return v.NewlyCounts() && mentions(label, catalogue.WithoutRemark(v.Name))
	})
}

// Names lists those of a weight, and those whose weight is unknown.
func (vs Virtues) Names(weight catalogue.Weight) []string {
	var names []string
	for _, v := range vs {
		if w := v.EffectiveWeight(); w == weight || w == "" {
			names = append(names, v.Name)
		}
	}
	return names
}

// Table says what each is, and how it counts.
func (vs Virtues) Table() (table sheet.Table) {
	for _, v := range vs {
		about, acts, entry := string(v.EffectiveWeight()), sheet.Words(v.Acts()), v.Match().Virtue
		if v.Until != 0 {
			about = sheet.Dotted(about, "until "+v.Until.String())
		}
		if entry != nil {
			about = sheet.Joined(". ", about, entry.Summary)
		}
		switch {
		case v.Sphere != "":
		case entry == nil:
			acts.Tone = sheet.Caution
		case entry.Counts() == catalogue.StoryOnly:
			acts.Tone = sheet.Faint
		}
		table.Row(sheet.Words(v.Name), sheet.Words(about).In(sheet.Faint), acts)
	}
	return table
}
