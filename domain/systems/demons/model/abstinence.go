package model

import (
	"fmt"

	"khatam/domain/calendar"
	"khatam/domain/rules"
)

func daysSince(since, today calendar.Date) int {
	if since == 0 {
		return 0
	}
	return max(0, int(today-since))
}

// LongFast is the days after which the GM is asked whether a fast has been forgotten. It has no limit.
const LongFast = 40

// DaysFasted is the length of the present fast.
func (b *Binder) DaysFasted(today calendar.Date) int { return daysSince(b.FastingSince, today) }

// Dues gives the day that a fast becomes a long one.
func (b *Binder) Dues() []rules.Due {
	if b.FastingSince == 0 {
		return nil
	}
	return []rules.Due{{
		Date: b.FastingSince.Plus(LongFast + 1), What: fmt.Sprintf("The fast passes %d days", LongFast), Passing: true,
	}}
}

// MonthsCelibate counts full lunar months.
func (b *Binder) MonthsCelibate(today calendar.Date) int {
	return daysSince(b.CelibateSince, today) / lunarMonth
}
