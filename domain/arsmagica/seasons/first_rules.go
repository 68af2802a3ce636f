package seasons

import (
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/rules"
)

// currentRules marks the results that are booked now. Those of Khatam 0.1 have no mark.
//
// Amending plays a season again to learn what it put in the books. One that Khatam 0.1 booked is therefore played
// without the Virtues, Flaws and rules that have begun to count since.
const currentRules = 1

func (s *Season) underFirstRules() bool { return s.State == rules.CellBooked && s.Result.Rules == 0 }

// UnderFirstRules reports whether the season was booked by Khatam 0.1, and is being played again.
func (ct *CharacterTurn) UnderFirstRules() bool { return ct.Cell.underFirstRules() }

// passedFirstRules reports whether such a season went ahead with no objection, so that any it has now is new.
func (s *Season) passedFirstRules() bool {
	return s.underFirstRules() && !slices.ContainsFunc(s.Result.Script.Answers, func(answer ritual.Answer) bool {
		return answer.Key == objectionKey
	})
}

// dropNewVirtues takes what did not yet count off the sheets of a season's people, in the books that it is replayed over.
func dropNewVirtues(then *record.Books, cells []*Season) {
	for _, cell := range cells {
		for _, id := range cell.HiddenWith() {
			if being, found := record.Find[ars.AnyBeing](then, id); found &&
				slices.ContainsFunc(being.AsBeing().Virtues, newlyCounts) {
				b := ars.MustEdit[ars.AnyBeing](then, id).AsBeing()
				b.Virtues = slices.DeleteFunc(b.Virtues, newlyCounts)
			}
		}
	}
}

func newlyCounts(v ars.Virtue) bool { return v.NewlyCounts() }
