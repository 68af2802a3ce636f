package model

import (
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/calendar"
	"khatam/domain/record"
)

// NextChange is the first day on which something of the sahir's ends by itself.
func (s *Sahir) NextChange() calendar.Date {
	dates := []calendar.Date{s.Person.NextChange()}
	for _, attendant := range s.Spirits {
		dates = append(dates, attendant.leaves())
	}
	for _, effect := range s.Effects {
		if !effect.Ritual {
			dates = append(dates, effect.Manifests.Plus(1))
		}
	}
	return ars.Earliest(dates...)
}

// maxServed is how many past services a sheet keeps.
const maxServed = 12

// PassTime lets spirits leave when their service is over, and drops the delayed spells that have manifested.
func (s *Sahir) PassTime(books *record.Books, from, date calendar.Date) {
	s.Person.PassTime(books, from, date)
	for _, attendant := range slices.Clone(s.Spirits) {
		if leaves := attendant.leaves(); leaves != 0 && leaves <= date {
			s.Release(attendant.Spirit)
			// It matters only to a season that is open, or that the sahir may yet catch up on.
			if attendant.Serves() && leaves >= attendant.Since.NextSeason() {
				s.Served = append(s.Served[max(0, len(s.Served)-maxServed+1):], Service{attendant})
			}
		}
	}
	s.Effects = slices.DeleteFunc(s.Effects, func(e Effect) bool { return !e.Ritual && e.Manifests < date })
}
