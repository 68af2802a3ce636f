package rules

import (
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Chart is a picture of the campaign that a system adds to the timeline and the graph of ties.
type Chart struct {
	Key, Name string
	// Of are the keys of the kinds that it can be narrowed to.
	Of func() []string
	// Draw is given no id for the whole party.
	Draw func(builder sheet.Builder, of record.ID) sheet.Page
}
