package circles

import (
	"cmp"
	"math"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// The outcomes of a being's try at a circle.
const (
	Barred ritual.Outcome = "barred"
	Enters ritual.Outcome = "enters"
)

// Enter is a being's save to cross into a circle.
var Enter = &ritual.Procedure{
	Key: enterKey, Name: "Enter a circle",
	About: "A being saves against circle magic to reach whoever stands inside.",
	Endings: []ritual.Ending{
		{Outcome: Barred, Label: "It is held at bay", Tone: sheet.Good},
		{Outcome: Enters, Label: "It enters", Tone: sheet.Bad},
	},
	Sentences: ritual.Sentences{
		"barred": "{circle} holds {being} at bay.",
		"enters": "{being} crosses into {circle}.",
	},
	Blank: func() ritual.Setup { return &EnterSetup{} },
}

// EnterSetup is the try as the GM lays it out.
type EnterSetup struct {
	Circle, Being record.ID
	Level, Bonus  record.Optional
}

var _ ritual.Setup = (*EnterSetup)(nil)

// Fields describes the try.
func (e *EnterSetup) Fields() []record.Field {
	level := levelField(&e.Level, e.Circle)
	if e.Being != "" {
		level = level.Or("its summoner's")
	}
	return record.Section("The save",
		drawnField(&e.Circle).Or("none: go by the level"), level,
		beingField(&e.Being).Or("none: type the bonus"), bonusField(&e.Bonus, e.Being),
	)
}

func levelField(at *record.Optional, from record.ID) record.Field {
	return record.StandIn("level", "The Circle Maker's level", at, from, 1, maxLevel).Or("1")
}

// Plan reads the circle's strength.
func (e *EnterSetup) Plan(view record.View) ritual.Plan {
	circle, being := drawnOf(view, e.Circle), beingOf(view, e.Being)
	maker := circle.Maker
	if circle.ID == "" {
		maker = cmp.Or(being.Master, being.Grudge)
	}
	level, bonus := e.Level.OrInt(makerOf(view, maker).Level), e.Bonus.OrInt(being.MagicSave)
	var objections, warnings ritual.Findings
	if circle.State != Active {
		objections.Add("%s is not active, and keeps nothing out.", circle.Name)
	}
	if being.ID != "" && being.Order == Lesser {
		warnings.Add("Few lesser beings would even try.")
	}
	return ritual.Plan{
		Title:      sheet.Capital(being.Name) + " tries to enter " + circle.Name,
		Objections: objections, Warnings: warnings,
		Play: func(r *ritual.Run) ritual.Outcome {
			if savesAgainstCircle(r, level, bonus) {
				return Enters
			}
			return Barred
		},
	}
}

func savesAgainstCircle(r *ritual.Run, level, bonus int) bool {
	target, save := r.Total(circleSave(level)), r.Total(calc.Term("Bonus against magic", bonus))
	needs := int(math.Ceil(target.Value - save.Value))
	return r.Passes(
		ritual.Prompt{
			Key: "circle-save", Title: "Save against circle magic", Text: savesOn(needs),
			Die: d20, Options: savesOrFails, Totals: []calc.Total{target, save},
		},
		func(face int) bool { return face >= needs })
}
