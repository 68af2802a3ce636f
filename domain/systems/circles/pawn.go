package circles

import (
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// Use is one of the three things that Summon Pawn can do.
type Use string

const (
	enslave Use = "enslave"
	parley  Use = "parley"
	beckon  Use = "call"
)

const (
	// playerCharacterBonus is what a player character adds to the first battle of wills.
	playerCharacterBonus = 3
	// longestParley is in minutes.
	longestParley = 60
)

var (
	pawnUses = []record.Option{
		{Key: string(enslave), Label: "Enslave"},
		{Key: string(parley), Label: "Parley"},
		{Key: string(beckon), Label: "Call"},
	}
	pawnMeanings = map[Use]string{
		enslave: "A summoning and a battle of wills. A player character adds 3.",
		parley:  "An hour's talk at most, with no force. Any attack sends the guest home.",
		beckon:  "One short sentence that repeats until it is answered, and a pull toward the caller.",
	}
)

// The outcomes of a parley and of a call.
const (
	Parleyed ritual.Outcome = "parleyed"
	SentBack ritual.Outcome = "sent-back"
	Comes    ritual.Outcome = "comes"
	Resists  ritual.Outcome = "resists"
)

// Pawn reaches one particular person.
var Pawn = &ritual.Procedure{
	Key: pawnKey, Name: "Summon a pawn",
	About: "Enslave one person, fetch them for a talk, or call a servant to you.",
	Endings: append(slices.Clip(summonEndings),
		ritual.Ending{Outcome: Ignores, Label: "Nobody comes", Tone: sheet.Faint},
		ritual.Ending{Outcome: Parleyed, Label: "They talk, and part", Tone: sheet.Good},
		ritual.Ending{Outcome: SentBack, Label: "An attack sends the guest home", Tone: sheet.Caution},
		ritual.Ending{Outcome: Comes, Label: "The pawn is drawn to come", Tone: sheet.Good},
		ritual.Ending{Outcome: Resists, Label: "The pawn resists the pull", Tone: sheet.Bad},
	),
	Sentences: ritual.Sentences{
		"submits":   "{being} submits to {maker}.",
		"free":      "{being} throws off the will of {maker}.",
		"stays":     "{being} comes, and stays in this world unbound.",
		"leaves":    "{being} comes, and soon leaves.",
		"ignores":   "{maker} calls, and nobody comes.",
		"parleyed":  "{maker} and {being} talk, and part.",
		"sent-back": "An attack sends {being} home.",
		"comes":     "{being} is drawn to come to {maker}.",
		"resists":   "{being} resists the pull of the circle.",
	},
	Blank: func() ritual.Setup { return &PawnSetup{Use: enslave, Minutes: longestParley} },
}

// PawnSetup is a use of the circle as the GM lays it out.
type PawnSetup struct {
	CircleChoice
	Being    record.ID
	Use      Use
	Words    string
	Minutes  int
	Attacked bool
}

var (
	_ record.Adapter = (*PawnSetup)(nil)
	_ ritual.Setup   = (*PawnSetup)(nil)
)

// Fields describes the use.
func (p *PawnSetup) Fields() []record.Field {
	return slices.Concat(record.Section("Who summons", p.fields()...), record.Section("The pawn",
		beingField(&p.Being).Needed(), record.OneOf("use", "To", &p.Use, pawnUses).Hinted(pawnMeanings[p.Use]),
		record.Line("words", "What is said", &p.Words).When(p.Use != enslave),
		record.Int("minutes", "Minutes", &p.Minutes, 1, 10_000).When(p.Use == parley),
		record.Flag("attacked", "The guest is attacked", &p.Attacked).When(p.Use == parley),
	))
}

// Adapt offers the maker's circles.
func (p *PawnSetup) Adapt(view record.View) { p.adapt(view, pawnKey) }

// Plan reads the circle and the pawn. By the ruling, only a servant is reached without a true name.
func (p *PawnSetup) Plan(view record.View) ritual.Plan {
	setup, use, pawn := *p, p.read(view, pawnKey), beingOf(view, p.Being)
	if p.Use == enslave {
		plan := newSummonPlan(view, use, pawn, record.Optional{}, record.Optional{})
		use.reviewTrueName(pawn)
		if pawn.PC {
			plan.saveBonus = []calc.Total{calc.Term("A player character", playerCharacterBonus)}
		}
		return plan.plan(sheet.Capital(use.maker.Name) + " summons " + pawn.Name)
	}
	if !pawn.controlledBy(use.maker) {
		use.reviewTrueName(pawn)
	}
	title := " calls to "
	if p.Use == parley {
		title = " parleys with "
		if p.Minutes > longestParley {
			use.objections.Add("A parley lasts an hour at most.")
		}
	}
	level := makerOf(view, use.circle.Maker).Level
	return ritual.Plan{
		Title:      sheet.Capital(use.maker.Name) + title + pawn.Name,
		Objections: use.objections,
		Play: func(r *ritual.Run) ritual.Outcome {
			use.begin(r)
			r.Say(sheet.Step{
				Title: record.LabelOf(pawnUses, setup.Use), Result: setup.Words, Text: pawnMeanings[setup.Use],
			})
			switch {
			case setup.Use == parley && setup.Attacked:
				return r.Verdict(SentBack, Parleyed, SentBack)
			case setup.Use == parley:
				return r.Verdict(Parleyed, Parleyed, SentBack)
			case savesAgainstCircle(r, level, pawn.MagicSave):
				return r.Verdict(Resists, Comes, Resists)
			}
			return r.Verdict(Comes, Comes, Resists)
		},
	}
}
