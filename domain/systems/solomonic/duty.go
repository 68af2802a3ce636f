package solomonic

import (
	"slices"

	"khatam/domain/calendar"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Duty is something that a sahir has promised a spirit.
type Duty struct {
	What   string
	Heavy  bool
	Spirit record.ID
	Due    calendar.Date
}

// Fields describes a duty.
func (d *Duty) Fields() []record.Field {
	return []record.Field{
		record.Line("what", "Duty", &d.What).Needed(), record.LinkTo("spirit", "Owed to", &d.Spirit, spiritKey),
		record.Date("due", "Due", &d.Due), record.Flag("heavy", "Heavy", &d.Heavy),
	}
}

// The outcomes of settling a duty.
const (
	Fulfilled ritual.Outcome = "fulfilled"
	Reneged   ritual.Outcome = "reneged"
)

// Discharging settles a duty.
var Discharging = &ritual.Procedure{
	Key: dutyKey, Name: "Settle a duty",
	About:   "Mark a duty as done, or as broken, which frees the jinni.",
	Endings: []ritual.Ending{{Outcome: Fulfilled, Label: "Fulfilled", Tone: sheet.Good}, {Outcome: Reneged, Label: "Reneged on", Tone: sheet.Bad}},
	Blank:   func() ritual.Setup { return &Settlement{} },
}

// Settlement is the end of a duty.
type Settlement struct {
	Sahir  record.ID
	Duty   string
	Renege bool
	owed   []string
}

// Fields describes the settlement.
func (d *Settlement) Fields() []record.Field {
	return record.Section("The duty", record.LinkTo("sahir", "Sahir", &d.Sahir, sahirKey).Needed(),
		record.Line("duty", "Duty", &d.Duty, d.owed...).Or("the first"), record.Flag("renege", "The sahir reneges on it", &d.Renege))
}

// Adapt offers the duties that are owed.
func (d *Settlement) Adapt(view record.View) { d.owed = sheetOf(view, d.Sahir).dutyNames() }

func (d *Settlement) duty(who *actor) (Duty, bool) { return pick(who.Duties, who.dutyNames(), d.Duty) }

// Check refuses a duty that is not owed.
func (d *Settlement) Check(view record.View) record.Problems {
	if _, found := d.duty(actorOf(view, d.Sahir)); !found {
		return record.Problems{{Path: "duty", Label: "Duty", Message: "the sahir owes no such duty"}}
	}
	return nil
}

// Plan reads the duty.
func (d *Settlement) Plan(view record.View) ritual.Plan {
	who, planned := actorOf(view, d.Sahir), Fulfilled
	if d.Renege {
		planned = Reneged
	}
	duty, _ := d.duty(who)
	spirit := spiritOf(view, duty.Spirit)
	return ritual.Plan{Title: "A duty of " + who.Name + " to " + spirit.Name, Play: func(r *ritual.Run) ritual.Outcome {
		s, outcome := who.scene(r), r.Verdict(planned)
		r.Say(sheet.Step{Title: duty.What, Result: Discharging.Ending(outcome).Label})
		s.bookSahir(func(sahir *Sahir, _ *record.Books) {
			if i := slices.Index(sahir.Duties, duty); i >= 0 {
				sahir.Duties = slices.Delete(sahir.Duties, i, i+1)
			}
		})
		if held := who.attendant(duty.Spirit); outcome == Reneged && held != nil && held.Hold == bargained {
			s.sendAway(spirit)
		}
		return outcome
	}}
}
