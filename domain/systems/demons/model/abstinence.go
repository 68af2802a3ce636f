package model

import (
	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/rules"
)

func daysSince(since, today calendar.Date) int {
	if since == 0 {
		return 0
	}
	return max(0, int(today-since))
}

// LongestFast ends a fast that the GM has forgotten, which would otherwise swell every Throw.
const LongestFast = 40

// DaysFasted is the length of the present fast, up to LongestFast.
func (b *Binder) DaysFasted(today calendar.Date) int {
	return min(LongestFast, daysSince(b.FastingSince, today))
}

// NextChange is also the day after the longest fast.
func (b *Binder) NextChange() calendar.Date {
	if b.Spent > 0 || b.FastingSince == 0 {
		return b.Adept.NextChange()
	}
	return b.FastingSince.Plus(LongestFast + 1)
}

// PassTime also ends a fast that has run its longest.
func (b *Binder) PassTime(books *record.Books, from, to calendar.Date) {
	b.Adept.PassTime(books, from, to)
	if daysSince(b.FastingSince, to) > LongestFast {
		b.FastingSince = 0
	}
}

// Dues gives the day that a fast ends by itself.
func (b *Binder) Dues() []rules.Due {
	if b.FastingSince == 0 {
		return nil
	}
	return []rules.Due{{
		Date: b.FastingSince.Plus(LongestFast + 1), What: "The fast can go on no longer", Passing: true,
	}}
}

// MonthsCelibate counts full lunar months.
func (b *Binder) MonthsCelibate(today calendar.Date) int {
	return daysSince(b.CelibateSince, today) / lunarMonth
}
