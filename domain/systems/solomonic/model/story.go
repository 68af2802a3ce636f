package model

import (
	"cmp"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// These give the timeline its periods, and the graph its ties.
var (
	_ sheet.Lasting = (*Sahir)(nil)
	_ sheet.Lasting = (*Bond)(nil)
	_ sheet.Lasting = (*Episode)(nil)
	_ sheet.Tying   = (*Sahir)(nil)
	_ sheet.Tying   = (*Bond)(nil)
	_ sheet.Tying   = (*Binding)(nil)
)

var holdVerbs = map[Hold]string{
	"": "has summoned", Bargained: "has a bargain with", Willing: "is served by", Captive: "holds captive",
}

// Periods are the services of the sahir's spirits, past and present.
func (s *Sahir) Periods(builder sheet.Builder) (periods []sheet.Period) {
	add := func(a Attendant) {
		name := record.NameOf(builder, a.Spirit)
		text := name + " serves"
		if a.Hold == Captive {
			text = name + " is captive"
		}
		periods = append(periods, sheet.Period{
			Who: s.ID, Record: a.Spirit, From: a.Since, Until: cmp.Or(a.Until, calendar.Never), Tone: sheet.Accent,
			Text: text, About: sheet.Dotted(text, a.Terms, sheet.Between(a.Since, a.Until)),
		})
	}
	for _, past := range s.Served {
		add(past.Attendant)
	}
	for _, attendant := range s.Spirits {
		if attendant.Hold != "" {
			add(attendant)
		}
	}
	return periods
}

// Ties are the spirits that are with the sahir, and those who are owed a duty.
func (s *Sahir) Ties(sheet.Builder) (ties []sheet.Tie) {
	for _, attendant := range s.Spirits {
		ties = append(ties, sheet.Tie{From: s.ID, To: attendant.Spirit, Label: holdVerbs[attendant.Hold]})
	}
	for _, duty := range s.Duties {
		ties = append(ties, sheet.Tie{From: s.ID, To: duty.Spirit, Label: "owes a duty to"})
	}
	return ties
}

// Periods is the bond, which has no end.
func (b *Bond) Periods(builder sheet.Builder) []sheet.Period {
	text := sheet.Joined(" with ", "Khadim bond", record.NameOf(builder, b.Spirit))
	return []sheet.Period{{
		Who: b.Sahir, Record: b.ID, From: b.Since, Until: calendar.Never, Tone: sheet.Good,
		Text: text, About: sheet.Dotted(text, sheet.Between(b.Since, 0)),
	}}
}

// Ties joins the sahir to the khadim.
func (b *Bond) Ties(sheet.Builder) []sheet.Tie {
	return []sheet.Tie{{From: b.Sahir, To: b.Spirit, Label: "has as khadim"}}
}

// Ties are the spirits in the object.
func (b *Binding) Ties(sheet.Builder) (ties []sheet.Tie) {
	for _, effect := range b.Effects {
		if !b.Broken {
			ties = append(ties, sheet.Tie{From: b.ID, To: effect.Spirit, Label: "binds"})
		}
	}
	return ties
}

// Periods puts the absence on the timeline.
func (e *Episode) Periods(builder sheet.Builder) []sheet.Period {
	return sheet.Absence{
		Who: e.Sahir, Record: e.ID, Left: e.Date, Returns: e.Returns, Returned: e.Returned,
		Text: "In Bayna", Outcome: e.Outcome(),
	}.Periods(builder.Today())
}
