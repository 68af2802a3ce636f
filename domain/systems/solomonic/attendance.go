package solomonic

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/calendar"
	"khatam/domain/record"
)

// Hold is why a summoned spirit stays.
type Hold string

// A spirit with no hold has only been summoned, and leaves by the next day.
const (
	bargained Hold = "bargain"
	willing   Hold = "willing"
	captive   Hold = "captive"
)

var holdOptions = record.OrUnset("Summoned only", []record.Option{
	{Key: string(bargained), Label: "By a bargain"}, {Key: string(willing), Label: "Willing or compelled"}, {Key: string(captive), Label: "Held captive"},
})

// Attendant is a spirit that a sahir has summoned and that has not left. Its Strength is that sahir's alone.
type Attendant struct {
	Spirit   record.ID
	Strength int
	Hold     Hold
	Terms    string
	Since    calendar.Date
	Until    calendar.Date
	// Unsummoned marks a spirit that made a bargain without being summoned, and so cannot power a naranj.
	Unsummoned bool
}

// Default makes a spirit that is entered by hand one that serves.
func (a *Attendant) Default() { a.Hold = willing }

// Tidy dates a new attendance.
func (a *Attendant) Tidy(view record.View) { a.Since = cmp.Or(a.Since, view.Today()) }

// Fields describes an attendant.
func (a *Attendant) Fields() []record.Field {
	return []record.Field{
		record.LinkTo("spirit", "Spirit", &a.Spirit, spiritKey).Needed(),
		record.Int("strength", "Summoning Strength", &a.Strength, -1e9, 1e9),
		record.OneOf("hold", "Stays", &a.Hold, holdOptions),
		record.Line("terms", "Terms", &a.Terms),
		record.Date("since", "Since", &a.Since).Or("today"),
		record.Date("until", "Until", &a.Until).Or("dismissed"),
		record.Flag("unsummoned", "Was never summoned", &a.Unsummoned),
	}
}

// Tell gives the spirit and its Strength.
func (a *Attendant) Tell(view record.View) string {
	return fmt.Sprintf("%s, Strength %s, %s", record.NameOf(view, a.Spirit), calc.Signed(a.Strength), a.standing(view.Today()))
}

// strength is the Summoning Strength as a term. A spirit that is not present has none.
func (a *Attendant) strength() calc.Total {
	if a == nil {
		return calc.Term("Summoning Strength", 0)
	}
	return calc.Term("Summoning Strength", a.Strength)
}

func (a *Attendant) serves() bool { return a.Hold == bargained || a.Hold == willing }

// leaves is the day that the spirit goes by itself, or no date.
func (a *Attendant) leaves() calendar.Date {
	if a.Hold == "" {
		return a.Since.Plus(1)
	}
	return a.Until
}

func (a *Attendant) standing(today calendar.Date) string {
	switch {
	case a.Hold == "":
		return "no bargain yet"
	case a.Hold == captive:
		return "held captive"
	case a.Until == today.Plus(1):
		return "serves today"
	case a.Until != 0:
		return "serves until " + a.Until.String()
	}
	return "serves"
}

// Service is a long bargain that has run its course.
type Service struct{ Attendant }

// Fields describes a service, which nobody edits.
func (s *Service) Fields() []record.Field {
	fields := s.Attendant.Fields()
	for i := range fields {
		fields[i].Idle = true
	}
	return fields
}

// serviceIn finds a spirit's attendance during a season, present or past. It gives nil for none.
func (s *Sahir) serviceIn(spirit record.ID, season calendar.Date) *Attendant {
	during := func(a *Attendant) bool {
		return a != nil && a.Spirit == spirit && a.serves() && !a.Unsummoned && a.Since < season.NextSeason() && (a.Until == 0 || a.Until > season)
	}
	if now := s.attendant(spirit); during(now) {
		return now
	}
	for i := range slices.Backward(s.Served) {
		if past := &s.Served[i].Attendant; during(past) {
			return past
		}
	}
	return nil
}

// serviceFrom is serviceIn for a spirit that is there when the season's work begins, as it must be.
func (s *Sahir) serviceFrom(spirit record.ID, season calendar.Date) *Attendant {
	if service := s.serviceIn(spirit, season); service != nil && service.Since < season.Plus(leastDays) {
		return service
	}
	return nil
}

// lasts reports whether a service reaches a season's end. A season's bargain covers Winter's extra day too.
func (a *Attendant) lasts(season calendar.Date) bool {
	return a != nil && (a.Until == 0 || a.Until >= season.Plus(lengthDays["season"]))
}
