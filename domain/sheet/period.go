package sheet

import (
	"khatam/domain/calendar"
	"khatam/domain/record"
)

// Period is a stretch of a character's life, for the timeline.
type Period struct {
	Who, Record record.ID
	// From is no date for something from before the campaign, and Until is calendar.Never for one with no end.
	From, Until calendar.Date
	// Text is a few words, and About says the rest.
	Text, About string
	Tone        Tone
	// Season marks what the character spent a season on, and Planned one that is still to come.
	Season, Planned bool
}

// Lasting is a record that knows of periods. It is the character of each, or links to that character.
type Lasting interface{ Periods(Builder) []Period }

// Between writes the dates of a period. Either may be missing.
func Between(from, until calendar.Date) string {
	switch open := until == 0 || until == calendar.Never; {
	case from == 0 && open:
		return ""
	case open:
		return "since " + from.String()
	case from == 0:
		return "until " + until.String()
	case from == until:
		return from.String()
	}
	return from.String() + " to " + until.String()
}

// Absence is a character's time in Twilight or Bayna.
type Absence struct {
	Who, Record   record.ID
	Left, Returns calendar.Date
	Returned      bool
	// Text says where they are, and Outcome what came of it.
	Text, Outcome string
}

// Periods puts the absence on the timeline. For those who may not know its end, it lasts until today.
func (a Absence) Periods(today calendar.Date) []Period {
	if a.Left == 0 {
		return nil
	}
	until := max(a.Left, a.Returns)
	if !a.Returned {
		until = max(until, today)
	}
	return []Period{{
		Who: a.Who, Record: a.Record, From: a.Left, Until: until, Tone: Bad,
		Text: a.Text, About: Dotted(a.Text, Between(a.Left, until), a.Outcome),
	}}
}
