package solomonic

import (
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Dismissed is the one outcome of a dismissal.
const Dismissed ritual.Outcome = "dismissed"

// Dismissing sends a spirit away.
var Dismissing = &ritual.Procedure{
	Key: dismissKey, Name: "Dismiss a spirit",
	About:   "Send a spirit away. Its Summoning Strength is lost, and its rituals end.",
	Endings: []ritual.Ending{{Outcome: Dismissed, Label: "Dismissed"}},
	Blank:   func() ritual.Setup { return &Dismissal{} },
}

// Dismissal is the sending away of a spirit.
type Dismissal struct {
	Sahir, Spirit record.ID
	present       []record.ID
}

// Fields describes the dismissal.
func (d *Dismissal) Fields() []record.Field {
	return record.Section("Who dismisses whom",
		record.LinkTo("sahir", "Sahir", &d.Sahir, sahirKey).Needed(), record.LinkTo("spirit", "Spirit", &d.Spirit, spiritKey).Needed().Preferring(d.present))
}

// Adapt offers the spirits that are present.
func (d *Dismissal) Adapt(view record.View) { d.present = actorOf(view, d.Sahir).present() }

// Plan reads what the spirit maintains.
func (d *Dismissal) Plan(view record.View) ritual.Plan {
	who, spirit := actorOf(view, d.Sahir), spiritOf(view, d.Spirit)
	var objections, warnings ritual.Findings
	if who.attendant(spirit.ID) == nil {
		objections.Add("%s is not with %s.", spirit.Name, who.Name)
	}
	for _, duty := range who.Duties {
		if duty.Spirit == spirit.ID {
			warnings.Add("A duty is still owed to it: %s.", duty.What)
		}
	}
	return ritual.Plan{Title: sheet.Capital(who.Name) + " dismisses " + spirit.Name, Objections: objections, Warnings: warnings, Play: func(r *ritual.Run) ritual.Outcome {
		who.scene(r).sendAway(spirit)
		return Dismissed
	}}
}

func (s *scene) sendAway(spirit *Spirit) {
	s.r.Say(sheet.Step{Title: sheet.Capital(spirit.Name) + " leaves", Text: "Its Summoning Strength is lost."})
	for _, effect := range s.who.maintained(spirit.ID) {
		s.r.Say(sheet.Step{Title: effect.Name, Text: "It ends."})
	}
	s.bookSahir(func(sahir *Sahir, _ *record.Books) { sahir.release(spirit.ID) })
}
