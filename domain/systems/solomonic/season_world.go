package solomonic

import (
	"khatam/domain/calc"
	"khatam/domain/sheet"
)

func earn(s *stint, t *Task) chore {
	chore := s.byHand(t, nil)
	if t.Activity == serve {
		chore.exposure = "Organization Lore: Suhhar Sulayman"
	}
	return chore
}

func adventure(s *stint, t *Task) chore {
	points := 0
	for _, gain := range t.Gains {
		points += gain.Points
	}
	if len(t.Gains) == 0 {
		s.warnings.Add("Enter the adventure's 5 to 10 experience before the season is booked.")
	} else {
		s.within("An adventure", points, 5, 10)
	}
	return s.byHand(t, t.Gains)
}

func freely(s *stint, t *Task) chore {
	if t.Activity == idle {
		return chore{}
	}
	return s.byHand(t, t.Gains)
}

// byHand books what the GM has entered.
func (s *stint) byHand(t *Task, gains []Gain) chore {
	return chore{do: func() report {
		var lines []string
		what := t.Tell(s.books)
		for _, given := range gains {
			lines = append(lines, gain(s.books, s.who.ID, given.Subject, given.Points, unlimited, s.source(what)))
		}
		for _, some := range t.Vis {
			s.receive(some, "", Magic, what)
			lines = append(lines, calc.Signed(some.Pawns)+" "+string(some.Form))
		}
		return report{line: sheet.Dotted(lines...), tone: sheet.Good}
	}}
}
