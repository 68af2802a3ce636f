package summoning

import (
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/magic"
	"khatam/domain/systems/solomonic/model"
)

// Dismissed is the one outcome of a dismissal.
const Dismissed ritual.Outcome = "dismissed"

// Dismissing sends a spirit away.
var Dismissing = &ritual.Procedure{
	Key: model.DismissKey, Name: "Dismiss a spirit", Rulings: "Bargaining",
	About:   "Send a spirit away. Its Summoning Strength is lost, and its rituals end.",
	Endings: []ritual.Ending{{Outcome: Dismissed, Label: "Dismissed"}},
	Sentences: ritual.Sentences{
		"dismissed": "{sahir} lets {spirit} go.",
	},
	Blank: func() ritual.Setup { return &DismissSetup{} },
}

// DismissSetup is the sending away of a spirit.
type DismissSetup struct {
	Sahir, Spirit record.ID
	present       []record.ID
}

var (
	_ record.Adapter = (*DismissSetup)(nil)
	_ ritual.Setup   = (*DismissSetup)(nil)
)

// Fields describes the dismissal.
func (d *DismissSetup) Fields() []record.Field {
	return record.Section("Who dismisses whom",
		record.LinkTo("sahir", "Sahir", &d.Sahir, model.SahirKey).Needed(),
		record.LinkTo("spirit", "Spirit", &d.Spirit, model.SpiritKey).Needed().Preferring(d.present))
}

// Adapt offers the spirits that are present.
func (d *DismissSetup) Adapt(view record.View) {
	d.present = model.ActorOf(view, d.Sahir).Spirits.IDs()
}

// Plan reads what the spirit maintains.
func (d *DismissSetup) Plan(view record.View) ritual.Plan {
	who, spirit := model.ActorOf(view, d.Sahir), model.SpiritOf(view, d.Spirit)
	var objections, warnings ritual.Findings
	if who.Spirits.Find(spirit.ID) == nil {
		objections.Add("%s is not with %s.", spirit.Name, who.Name)
	}
	for _, duty := range who.Duties {
		if duty.Spirit == spirit.ID {
			warnings.Add("A duty is still owed to it: %s.", duty.What)
		}
	}
	return ritual.Plan{
		Title:      sheet.Capital(who.Name) + " dismisses " + spirit.Name,
		Objections: objections, Warnings: warnings,
		Play: func(r *ritual.Run) ritual.Outcome {
			sendAway(magic.NewScene(r, who), spirit)
			return Dismissed
		},
	}
}

func sendAway(s *magic.Scene, spirit *model.Spirit) {
	s.Run.Say(sheet.Step{Title: sheet.Capital(spirit.Name) + " leaves", Text: "Its Summoning Strength is lost."})
	for _, effect := range s.Who.Maintained(spirit.ID) {
		s.Run.Say(sheet.Step{Title: effect.Name, Text: "It ends."})
	}
	s.BookSahir(func(sahir *model.Sahir, _ *record.Books) { sahir.Release(spirit.ID) })
}
