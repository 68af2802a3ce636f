package wizardry

import (
	"cmp"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// These give the timeline its periods, and the graph its ties.
var (
	_ sheet.Lasting = (*Utterance)(nil)
	_ sheet.Tying   = (*Utterance)(nil)
)

// Periods is the binding, once it has been spoken.
func (u *Utterance) Periods(builder sheet.Builder) []sheet.Period {
	if u.State == Draft {
		return nil
	}
	until := cmp.Or(u.Ends, u.Spoken)
	if u.State == InForce {
		until = cmp.Or(u.Ends, calendar.Never)
	}
	text := cmp.Or(record.NameOf(builder, u.Demon), "A demon") + " is bound"
	return []sheet.Period{{
		Who: u.Wizard, Record: u.ID, From: u.Spoken, Until: until, Tone: sheet.Good,
		Text: text, About: sheet.Dotted(u.Name, sheet.Between(u.Spoken, until)),
	}}
}

// Ties joins the wizard to the demon while the binding is in force.
func (u *Utterance) Ties(sheet.Builder) []sheet.Tie {
	if u.State != InForce {
		return nil
	}
	return []sheet.Tie{{From: u.Wizard, To: u.Demon, Label: "has bound"}}
}
