package campaign

import "khatam/domain/calendar"

// Overnight is what Wakes gives for a record that any move of the date would change, while that is so.
func Overnight(pending bool) calendar.Date {
	if pending {
		return 1 // the calendar's first day, which every move has passed
	}
	return 0
}
