package calendar_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/calendar"
)

func TestEveryDayOfTwoYearsReadsBack(t *testing.T) {
	first := calendar.On(1, calendar.Spring, 1220)
	for date := first; date < first.Plus(2*calendar.Year); date++ {
		read, err := calendar.Parse(date.String(), 0)
		require.NoError(t, err)
		require.Equal(t, date, read)
	}
	require.Equal(t, "91 Spring 1220", first.Plus(90).String())
	require.Equal(t, "92 Winter 1220", first.Plus(364).String())
	require.Equal(t, "1 Spring 1221", first.Plus(300).NextSeason().String())
}

func TestDatesAsPeopleTypeThem(t *testing.T) {
	today := calendar.On(10, calendar.Summer, 1220)
	for text, want := range map[string]string{
		" 12  spring 1220 ": "12 Spring 1220", "Spring 12, 1220": "12 Spring 1220", "1220-fall-3": "3 Autumn 1220",
		"3rd of Winter, 1221": "3 Winter 1221", "Winter 1219": "1 Winter 1219", "5 Spring 7": "5 Spring 7",
		"today": "10 Summer 1220", "+30": "40 Summer 1220",
		"in 2 years": "10 Summer 1222", "in 1 month": "40 Summer 1220", "": "",
		"in 4 seasons": "10 Summer 1221", "3-Summer-200": "3 Summer 200",
	} {
		date, err := calendar.Parse(text, today)
		require.NoError(t, err, text)
		require.Equal(t, want, date.String(), text)
	}
	for text, cause := range map[string]string{
		"92 Spring 1220": "days 1 to 91", "Spring 12": "a day or a year", "12 March 1220": "not a date",
		"3 Summer -200": "outside the years", "3 Summer −200": "outside the years",
		"1 Spring 0": "outside the years", "in 9999999 years": "outside the years", "1220": "not a date",
	} {
		_, err := calendar.Parse(text, today)
		require.ErrorContains(t, err, cause, text)
	}
}
