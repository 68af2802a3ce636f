package demons

import (
	"slices"

	"khatam/domain/record"
)

// Alignment is a place on the 3×3 graph, written as "E/L".
type Alignment string

var alignments = [9]Alignment{"G/L", "G/N", "G/C", "N/L", "N/N", "N/C", "E/L", "E/N", "E/C"}

var alignmentOptions = func() []record.Option {
	names := [9]string{
		"Good, Lawful", "Good, Neutral", "Good, Chaotic", "Neutral, Lawful", "True Neutral",
		"Neutral, Chaotic", "Evil, Lawful", "Evil, Neutral", "Evil, Chaotic",
	}
	options := make([]record.Option, len(alignments))
	for i, alignment := range alignments {
		options[i] = record.Option{Key: string(alignment), Label: string(alignment) + " (" + names[i] + ")"}
	}
	return options
}()

func alignmentField(label string, at *Alignment) record.Field {
	return record.OneOf("alignment", label, at, alignmentOptions)
}

func (a Alignment) index() int { return slices.Index(alignments[:], a) }

// distance is the steps between two alignments along both axes, added together.
func (a Alignment) distance(b Alignment) int {
	i, j := a.index(), b.index()
	return max(i/3-j/3, j/3-i/3) + max(i%3-j%3, j%3-i%3)
}
