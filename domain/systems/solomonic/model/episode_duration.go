package model

import (
	"math"
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/ritual"
)

// Duration is a row of the duration chart.
type Duration struct {
	Outcome ritual.Outcome
	Name    string
	// UpTo is the highest roll that gives it.
	UpTo, Days         int
	Spirit, Corruption int
}

// Durations is the chart, from the shortest.
var Durations = []Duration{
	{Diameter, "A Diameter", 1, 0, 0, 3},
	{"sun", "A Sun", 4, 0, 0, 2},
	{"moon", "A Moon", 7, calendar.Month, 0, 1},
	{"season", "A Season", 9, calendar.ShortestSeason, 1, 0},
	{"year", "A Year", math.MaxInt, calendar.Year, 3, 0},
}

// DurationAt is the index in Durations for a roll.
func DurationAt(roll int) int {
	return slices.IndexFunc(Durations, func(s Duration) bool { return roll <= s.UpTo })
}

// DurationOf is the index in Durations of an outcome, or −1.
func DurationOf(outcome ritual.Outcome) int {
	return slices.IndexFunc(Durations, func(s Duration) bool { return s.Outcome == outcome })
}

// Diameter is the shortest duration.
const Diameter ritual.Outcome = "diameter"
