package seasons

import (
	ars "khatam/domain/arsmagica"
	"khatam/domain/calc"
	"khatam/domain/sheet"
)

// Livelihood gives the rule of a livelihood. With no subject for its exposure, that goes to the worker's trade.
func Livelihood(exposure string) func(*CharacterTurn, *Task) Work {
	return func(s *CharacterTurn, t *Task) Work { return Work{Exposure: exposure, Do: s.asEntered(t, nil).Do} }
}

func adventure(s *CharacterTurn, t *Task) Work {
	points := 0
	for _, gain := range t.Gains {
		points += gain.Points
	}
	if len(t.Gains) == 0 {
		s.Warnings.Add("Enter the adventure's 5 to 10 experience before the season is booked.")
	} else {
		s.reviewRange("An adventure", points, 5, 10)
	}
	return s.asEntered(t, t.Gains)
}

func doOther(s *CharacterTurn, t *Task) Work { return s.asEntered(t, t.Gains) }

func doNothing(*CharacterTurn, *Task) Work { return Work{} }

// asEntered books what the GM has entered.
func (s *CharacterTurn) asEntered(t *Task, gains []ars.ExperienceGain) Work {
	return Work{Do: func() Report {
		var lines []string
		what := t.Tell(s.Books)
		for _, given := range gains {
			lines = append(lines,
				ars.GainExperience(s.Books, s.Who.ID, given.Subject, given.Points, ars.NoCeiling, s.LedgerSource(what)))
		}
		for _, some := range t.Vis {
			s.Receive(some, "", ars.Magic, what)
			lines = append(lines, calc.Signed(some.Pawns)+" "+string(some.Form))
		}
		return Report{Line: sheet.Dotted(lines...), Tone: sheet.Good}
	}}
}
