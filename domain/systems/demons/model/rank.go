package model

import "slices"

// Rank is a demon's place in its host.
type Rank string

// The ranks that the rules single out.
const (
	Lesser Rank = "Lesser"
	Earl   Rank = "Earl"
)

// LordRanks falls from King to Earl.
var LordRanks = [7]Rank{"King", "Prince", "Duke", "Marquis", "Prelate", "President", Earl}

// hostSize is the number of lords in each alignment's host.
const hostSize = 74

// allLords is the number in the nine hosts together.
const allLords = hostSize * len(alignments)

// MaxRitualLevel is what a King needs.
const MaxRitualLevel = 10

// RitualLevels is how many Ritual Levels an Operator needs for the rank: 3 for a lesser demon, 4 for an
// Earl and one more for each rank above. It is 0 for no rank.
func (r Rank) RitualLevels() int {
	if r == Lesser {
		return 3
	}
	if i := slices.Index(LordRanks[:], r); i >= 0 {
		return MaxRitualLevel - i
	}
	return 0
}

func (r Rank) plural() string {
	if r == "Marquis" {
		return "Marquises"
	}
	return string(r) + "s"
}
