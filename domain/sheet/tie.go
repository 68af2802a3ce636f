package sheet

import "khatam/domain/record"

// Tie is one line of the graph around a record. It reads as a sentence: From, Label, To.
type Tie struct {
	From, To record.ID
	Label    string
	// Secret marks one that players do not know of.
	Secret bool
}

// Tying is a record that knows of ties between records. It must link to both ends of each, or be one of them.
type Tying interface{ Ties(Builder) []Tie }
