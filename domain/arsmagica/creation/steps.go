package creation

import (
	"encoding/json/jsontext"
	"slices"
	"sync"

	"khatam/assets/arsdata"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/record"
)

// template is a line of the file of templates.
type template struct {
	// For is the sort of character that it makes.
	For  string         `json:"for"`
	Name string         `json:"name"`
	With jsontext.Value `json:"with"`
}

var templates = sync.OnceValue(func() []template { return catalogue.Decode[template](arsdata.Templates) })

// Templates lists the ready-made starts for a sort of character.
func Templates(sort string) (guides []record.Guide) {
	for _, one := range templates() {
		if one.For == sort {
			values, _ := record.Assignments(one.With) // which a test has read
			guides = append(guides, record.Guide{Label: one.Name, Values: values})
		}
	}
	return guides
}

// Start is the way to begin a record in its steps, with some more keys and their values in turn.
func Start(label string, keys ...string) record.Guide {
	guide := record.Guide{Label: label, Values: []record.Assignment{{Path: "creation", Text: "yes"}}}
	for pair := range slices.Chunk(keys, 2) {
		guide.Values = append(guide.Values, record.Assignment{Path: record.Path(pair[0]), Text: pair[1]})
	}
	return guide
}

// Steps are those of a sort of character, with some more keys in the first and a tradition's own steps before the last.
func Steps(sort string, concept []string, own ...record.Step) []record.Step {
	return slices.Concat([]record.Step{
		{
			Title: Concept, About: "Start from a template and change what you like, or go on from a blank sheet.",
			Keys: append([]string{"name", "player", "age", "place"}, concept...), Templates: Templates(sort),
		},
		{
			Title: Virtues, About: "Flaws pay for Virtues. Choose these first, since they change the other budgets.",
			Keys: []string{"virtues"},
		},
		{Title: Characteristics, About: "0 is average, and +3 is outstanding.", Keys: []string{"characteristics"}},
		{
			Title: Abilities, About: "Scores of 1, 2, 3, 4 and 5 cost 5, 15, 30, 50 and 75 experience.",
			Keys: []string{"abilities"},
		},
	}, own, []record.Step{{
		Title: LastTouches, About: "Finish closes the steps. Everything can still be changed in the ordinary form.",
		Keys: []string{
			"size", "confidence", "confidence-points", "warping-points", "seasons", "traits", "reputations", "attacks", "armor",
			"equipment", "appearance", "notes",
		},
		Finish: []record.Assignment{{Path: "creation", Text: "no"}},
	}})
}
