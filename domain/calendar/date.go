// Package calendar is the campaign's reckoning of time: years of four seasons and 365 days.
package calendar

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Season is a quarter of the year.
type Season int

// The seasons, in the order of the year.
const (
	Spring Season = iota
	Summer
	Autumn
	Winter
)

// Lengths of time, in days.
const (
	Week  = 7
	Month = 30
	Year  = 365

	seasonDays = 91
	lastYear   = 99999
)

func (s Season) String() string { return [...]string{"Spring", "Summer", "Autumn", "Winter"}[s] }

// Days is the season's length. Winter takes the year's odd day.
func (s Season) Days() int {
	if s == Winter {
		return seasonDays + 1
	}
	return seasonDays
}

// Date counts days from 1 Spring of year 1, which is day 1. The zero Date is no date.
type Date int

// On is the date of a day in a season.
func On(day int, season Season, year int) Date {
	return Date((year-1)*Year + int(season)*seasonDays + day)
}

// Year is the year that the date lies in.
func (d Date) Year() int { return (int(d)-1)/Year + 1 }

// Season is the season that the date lies in.
func (d Date) Season() Season { return min(Season((int(d)-1)%Year/seasonDays), Winter) }

// Day is the day of the season, from 1.
func (d Date) Day() int { return int(d - On(0, d.Season(), d.Year())) }

// Plus is the date so many days later.
func (d Date) Plus(days int) Date { return d + Date(days) }

// NextSeason is the first day of the following season.
func (d Date) NextSeason() Date { return d.Plus(d.Season().Days() - d.Day() + 1) }

// SeasonStart is the first day of the date's season. No date gives none.
func (d Date) SeasonStart() Date {
	if d == 0 {
		return 0
	}
	return d.Plus(1 - d.Day())
}

// PlusSeasons is the first day of the season so many later, or with a minus earlier.
func (d Date) PlusSeasons(count int) Date {
	n := max(0, 4*(d.Year()-1)+int(d.Season())+count)
	return On(1, Season(n%4), n/4+1)
}

// SeasonName writes the date's season, as "Spring 1220".
func (d Date) SeasonName() string { return fmt.Sprintf("%s %d", d.Season(), d.Year()) }

// Valid reports whether the calendar holds the date.
func (d Date) Valid() bool { return d >= 1 && d.Year() <= lastYear }

func (d Date) String() string {
	if d == 0 {
		return ""
	}
	return fmt.Sprintf("%d %s %d", d.Day(), d.Season(), d.Year())
}

// From says how far the date lies from today, as "in 3 days" or "yesterday".
func (d Date) From(today Date) string {
	switch days := int(d - today); {
	case days == 0:
		return "today"
	case days == 1:
		return "tomorrow"
	case days == -1:
		return "yesterday"
	case days < 0:
		return fmt.Sprintf("%d days ago", -days)
	default:
		return fmt.Sprintf("in %d days", days)
	}
}

var (
	spanPattern = regexp.MustCompile(`^(?:in\s+|\+\s*)(\d{1,7})\s*(day|week|month|season|year)?s?$`)
	datePattern = regexp.MustCompile(
		`^(?:(\d{1,6})(?:st|nd|rd|th)?(?: of)?[ ,/-]*)?([a-z]+)(?:[ ,/-]*(\d{1,6}))?(?:[ ,/-]+(\d{1,6}))?$`,
	)
	spanDays    = map[string]int{"": 1, "day": 1, "week": Week, "month": Month, "year": Year}
	seasonNames = map[string]Season{
		"spring": Spring, "summer": Summer, "autumn": Autumn, "fall": Autumn, "winter": Winter,
	}
)

// Parse reads "12 Spring 1220", "Spring 12, 1220" or "Spring 1220" (its first day).
// Given a today it also reads "today", "+30" and "in 2 years". Empty text is no date.
func Parse(text string, today Date) (Date, error) {
	words := strings.ToLower(strings.Join(strings.Fields(text), " "))
	if words == "" {
		return 0, nil
	}
	if words == "today" && today != 0 {
		return today, nil
	}
	if span := spanPattern.FindStringSubmatch(words); span != nil && today != 0 {
		count, _ := strconv.Atoi(span[1])
		if span[2] == "season" { // which are not all of one length
			first := today.PlusSeasons(count)
			return within(first.Plus(min(today.Day(), first.Season().Days())-1), text)
		}
		return within(today.Plus(count*spanDays[span[2]]), text)
	}
	parts := datePattern.FindStringSubmatch(words)
	if parts == nil {
		return 0, notADate(text)
	}
	season, known := seasonNames[parts[2]]
	var numbers []int
	for _, digits := range []string{parts[1], parts[3], parts[4]} {
		if n, err := strconv.Atoi(digits); err == nil {
			numbers = append(numbers, n)
		}
	}
	if !known || len(numbers) == 0 || len(numbers) > 2 {
		return 0, notADate(text)
	}
	day, year := 1, numbers[len(numbers)-1]
	switch {
	case len(numbers) == 2 && numbers[0] > Winter.Days() && year <= Winter.Days():
		day, year = year, numbers[0]
	case len(numbers) == 2:
		day = numbers[0]
	case year <= Winter.Days():
		return 0, fmt.Errorf("%q could be a day or a year; write both, as 12 Spring 1220", text)
	}
	if day < 1 || day > season.Days() {
		return 0, fmt.Errorf("%s has days 1 to %d, not %d", season, season.Days(), day)
	}
	return within(On(day, season, year), text)
}

func within(d Date, text string) (Date, error) {
	if !d.Valid() {
		return 0, fmt.Errorf("%q is outside the years 1 to %d", text, lastYear)
	}
	return d, nil
}

func notADate(text string) error {
	return fmt.Errorf("%q is not a date; write one as 12 Spring 1220", text)
}
