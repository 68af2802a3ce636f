package catalogue

import (
	"cmp"
	"slices"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/record"
)

// Effect is one thing that a Virtue or Flaw does to a total.
type Effect struct {
	On Sphere `json:"on"`
	// Only and Except are tags, separated by commas. A total must have one of the first and none of the second.
	// "A + B" is both at once, and * is whatever the Virtue was taken for.
	Only   string `json:"only"`
	Except string `json:"except"`
	Add    int    `json:"add"`
	// Times multiplies the total, and Least is how far down Add can take it.
	Times *float64 `json:"times"`
	Least *float64 `json:"least"`
	// When labels the box that the GM must tick. With none, the effect always counts.
	When string `json:"when"`
}

var (
	_ record.Defaulter = (*Effect)(nil)
	_ record.Teller    = (*Effect)(nil)
)

var sphereOptions = record.Named(slices.Concat(InPlay, InCreation)...)

// Default makes a new effect one on plain rolls.
func (e *Effect) Default() { e.On = PlainRolls }

// Fields describes an effect.
func (e *Effect) Fields() []record.Field {
	const most = 500
	return []record.Field{
		record.OneOf("on", "Changes", &e.On, sphereOptions),
		record.Int("add", "Adds", &e.Add, -most, most),
		optionalField("times", "Or multiplies by", &e.Times).Or("1"),
		optionalField("least", "Lowers it no further than", &e.Least).Or("no limit"),
		record.Line("only", "Only for", &e.Only).Or("anything").
			Hinted("Abilities, arts or Characteristics, separated by commas."),
		record.Line("except", "Except for", &e.Except).Or("nothing"),
		record.Line("when", "Counts when", &e.When).Or("always").
			Hinted("Such as “at night”. The roll then has a box to tick."),
	}
}

func optionalField(key, label string, at **float64) record.Field {
	return record.Field{Key: key, Label: label, Value: record.Number{
		Max: 100, Optional: true,
		Get: func() record.Optional { return record.Optional{Value: *cmp.Or(*at, new(0.0)), Set: *at != nil} },
		Put: func(typed record.Optional) {
			if *at = nil; typed.Set {
				*at = &typed.Value
			}
		},
	}}
}

// Tell says in a few words what the effect does.
func (e *Effect) Tell(record.View) string {
	const mostNamed = 3
	words := string(e.On)
	if len(Tags(e.Only)) > mostNamed {
		words += " (some Abilities)"
	} else if e.Only != "" {
		words += " (" + e.Only + ")"
	}
	if e.Add != 0 {
		words += " " + calc.Signed(e.Add)
	}
	if e.Times != nil {
		words += " × " + calc.Format(*e.Times)
	}
	if e.Except != "" {
		words += " but not for " + e.Except
	}
	return strings.TrimSpace(words + " " + e.When)
}

// Box is the key of the effect's box. A list of ticks is separated by commas, so it has none.
func (e *Effect) Box() string { return strings.ReplaceAll(e.When, ",", "") }

// Tags splits a list of tags.
var Tags = memoize(func(list string) (tags []string) {
	for tag := range strings.SplitSeq(list, ",") {
		if tag = strings.TrimSpace(tag); tag != "" {
			tags = append(tags, tag)
		}
	}
	return tags
})

// Reaches reports whether the effect touches a total with some tags, where the Virtue was taken for some subject.
func (e *Effect) Reaches(tags, subjects []string) bool {
	return (e.Only == "" || Among(Tags(e.Only), tags, subjects)) && !Among(Tags(e.Except), tags, subjects)
}

// Among reports whether a total's tags meet one of the wanted ones. An Ability meets its sort and its type too.
func Among(wanted, tags, subjects []string) bool {
	has := func(want string) bool {
		before, after, chosen := strings.Cut(want, "*")
		return slices.ContainsFunc(tags, func(tag string) bool {
			if chosen {
				return slices.ContainsFunc(subjects, func(subject string) bool {
					return subject != "" && Same(before+subject+after, tag)
				})
			}
			return Same(want, tag) || FindAbility(tag).isA(want)
		})
	}
	return slices.ContainsFunc(wanted, func(want string) bool {
		first, second, both := strings.Cut(want, " + ")
		return has(first) && (!both || has(second))
	})
}
