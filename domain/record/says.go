package record

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"khatam/domain/calc"
)

// Unsaid is given to Field.Worded for a change that another field tells better.
const Unsaid = "-"

// wording is what a record is said to do when a figure rises or a row is added, and when one falls or is dropped.
type wording struct{ more, less string }

// Worded gives the words for a change of the field, to follow the record's name. Each has %s for the amount or the row,
// and may have "(s)" for a plural.
func (f Field) Worded(more, less string) Field {
	f.wording = wording{more, less}
	return f
}

// says tells a difference in a field, to follow the record's name.
func (f Field) says(d Difference, was Value) string {
	before, after := fromFirstChange(d.Before, d.After)
	label := "“" + d.Label + "”"
	switch value := f.Value.(type) {
	case List:
		more, less := cmp.Or(f.wording.more, "has a new line under "+label+": %s"), cmp.Or(f.wording.less, "no longer has %s under "+label)
		switch {
		case d.After == "":
			return strings.Replace(less, "%s", brief(d.Before), 1)
		case d.Row || more == Unsaid:
			return strings.Replace(more, "%s", brief(d.After), 1)
		}
		return fmt.Sprintf("has a line of %s changed from %s to %s", label, brief(before), brief(after))
	case Number:
		old, now := was.(Number).Get(), value.Get()
		by := now.Value - old.Value
		words, way := f.wording.more, "up"
		if by < 0 {
			words, way = f.wording.less, "down"
		}
		if plural := "s"; words != "" {
			if math.Abs(by) == 1 {
				plural = ""
			}
			return strings.NewReplacer("%s", calc.Format(math.Abs(by)), "(s)", plural).Replace(words)
		} else if old.Set && now.Set {
			return fmt.Sprintf("has %s %s, %s from %s", label, d.After, way, d.Before)
		}
	case Switch:
		if value.On() {
			return "is now marked " + label
		}
		return "is no longer marked " + label
	}
	if d.After == "" {
		return cmp.Or(strings.Replace(f.wording.less, "%s", brief(before), 1), "no longer has "+label)
	}
	return cmp.Or(strings.Replace(f.wording.more, "%s", brief(after), 1), fmt.Sprintf("has %s set to %s", label, brief(after)))
}

// Sentence tells the whole change in words. It is empty if there is nothing to tell.
func (d Diff) Sentence() string {
	var said []string
	for _, difference := range d.Differences {
		if difference.Says != Unsaid { // and an entry of Khatam 0.1 has no words
			said = append(said, cmp.Or(difference.Says, "has a change in "+difference.String()))
		}
	}
	switch {
	case d.Verb != "changed" && strings.Contains(Fold(d.Name), Fold(d.Kind)):
		return fmt.Sprintf("%s is %s.", d.Name, d.Verb)
	case d.Verb != "changed":
		return fmt.Sprintf("The %s %s is %s.", strings.ToLower(d.Kind), d.Name, d.Verb)
	case len(said) == 0:
		return ""
	case len(said) > 1:
		said[len(said)-1] = "and " + said[len(said)-1]
	}
	between := ", "
	if strings.Contains(strings.Join(said, ""), ",") {
		between = "; "
	}
	return d.Name + " " + strings.Join(said, between) + "."
}
