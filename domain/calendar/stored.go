package calendar

import (
	"fmt"
	"strings"
)

const (
	gregorianMark = " (Gregorian)"
	ownMark       = " (day %d of calendar %x)"
)

// Stored writes a date so that it can be read with nothing else at hand. That is how people write it, with a mark
// after it where the words alone do not tell the calendar.
func (d Date) Stored() string {
	switch {
	case d.In(Seasons) || d.In(Julian):
		return d.String()
	case d.In(Gregorian):
		return d.String() + gregorianMark
	}
	return d.String() + fmt.Sprintf(ownMark, d.Number(), d.calendarID())
}

// ReadStored reads what Stored wrote.
func ReadStored(text string) (Date, error) {
	if words, marked := strings.CutSuffix(text, gregorianMark); marked {
		return Gregorian.Parse(words, 0)
	}
	words, _, marked := strings.CutLast(text, " (day ")
	if !marked {
		return Parse(text, 0)
	}
	var number, id int
	if _, err := fmt.Sscanf(text[len(words):], ownMark, &number, &id); err != nil {
		return 0, fmt.Errorf("%q is not a date as Khatam stores one: %w", text, err)
	}
	date := Date(id<<dayBits + number)
	if c := byID(id); c != nil && date.String() != words { // it has been edited by hand
		return c.Parse(words, 0)
	}
	return date, nil
}
