package solomonic

import (
	"cmp"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/record"
)

// Wakes is the first day on which something of the sahir's ends by itself.
func (s *Sahir) Wakes() calendar.Date {
	dates := []calendar.Date{s.Person.Wakes()}
	for _, attendant := range s.Spirits {
		dates = append(dates, attendant.leaves())
	}
	for _, effect := range s.Effects {
		if !effect.Ritual {
			dates = append(dates, effect.Manifests.Plus(1))
		}
	}
	return earliest(dates...)
}

const mostServed = 12

// Pass lets spirits leave when their service is over, and drops the delayed spells that have manifested.
func (s *Sahir) Pass(books *record.Books, from, date calendar.Date) {
	s.Person.Pass(books, from, date)
	for _, attendant := range slices.Clone(s.Spirits) {
		if leaves := attendant.leaves(); leaves != 0 && leaves <= date {
			s.release(attendant.Spirit)
			// It matters only to a season that is open, or that the sahir may yet catch up on.
			if attendant.serves() && leaves >= attendant.Since.NextSeason() {
				s.Served = append(s.Served[max(0, len(s.Served)-mostServed+1):], Service{attendant})
			}
		}
	}
	s.Effects = slices.DeleteFunc(s.Effects, func(e Effect) bool { return !e.Ritual && e.Manifests < date })
}

// Dues gives the ends of bargains and of passing Flaws, the duties, and the days that delayed spells manifest.
func (s *Sahir) Dues() (dues []campaign.Due) {
	add := func(date calendar.Date, what string, passing bool) {
		if date != 0 {
			dues = append(dues, campaign.Due{Date: date, What: what, Passing: passing})
		}
	}
	for _, attendant := range s.Spirits {
		add(attendant.Until, "A spirit's service ends: "+cmp.Or(attendant.Terms, "no terms"), true)
	}
	for _, duty := range s.Duties {
		add(duty.Due, "A duty is owed: "+duty.What, false)
	}
	for _, effect := range s.Effects {
		add(effect.Manifests, effect.Name+" manifests", true)
	}
	for _, virtue := range s.Virtues {
		add(virtue.Until, virtue.Name+" ends", true)
	}
	return dues
}
