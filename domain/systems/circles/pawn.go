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
	// playersEdge is what a player character adds to the first battle of wills.
	playersEdge = 3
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
	Endings: append(slices.Clip(arrivals),
		ritual.Ending{Outcome: Ignores, Label: "Nobody comes", Tone: sheet.Faint},
		ritual.Ending{Outcome: Parleyed, Label: "They talk, and part", Tone: sheet.Good},
		ritual.Ending{Outcome: SentBack, Label: "An attack sends the guest home", Tone: sheet.Caution},
		ritual.Ending{Outcome: Comes, Label: "The pawn is drawn to come", Tone: sheet.Good},
		ritual.Ending{Outcome: Resists, Label: "The pawn resists the pull", Tone: sheet.Bad},
	),
	Blank: func() ritual.Setup { return &Pawning{Use: enslave, Minutes: longestParley} },
}

// Pawning is a use of the circle as the GM lays it out.
type Pawning struct {
	Stance
	Being    record.ID
	Use      Use
	Words    string
	Minutes  int
	Attacked bool
}

var (
	_ record.Adapter = (*Pawning)(nil)
	_ ritual.Setup   = (*Pawning)(nil)
)

// Fields describes the use.
func (p *Pawning) Fields() []record.Field {
	return slices.Concat(record.Section("Who summons", p.fields()...), record.Section("The pawn",
		beingField(&p.Being).Needed(), record.OneOf("use", "To", &p.Use, pawnUses).Hinted(pawnMeanings[p.Use]),
		record.Line("words", "What is said", &p.Words).When(p.Use != enslave),
		record.Int("minutes", "Minutes", &p.Minutes, 1, 10_000).When(p.Use == parley),
		record.Flag("attacked", "The guest is attacked", &p.Attacked).When(p.Use == parley),
	))
}

// Adapt offers the maker's circles.
func (p *Pawning) Adapt(view record.View) { p.adapt(view, pawnKey) }

// Plan reads the circle and the pawn. By the ruling, only a servant is reached without a true name.
func (p *Pawning) Plan(view record.View) ritual.Plan {
	pawning, use, pawn := *p, p.take(view, pawnKey), beingOf(view, p.Being)
	if p.Use == enslave {
		c := callingOf(view, use, pawn, record.Optional{}, record.Optional{})
		use.mustKnowName(pawn)
		if pawn.PC {
			c.edge = []calc.Total{calc.Term("A player character", playersEdge)}
		}
		return c.plan(sheet.Capital(use.maker.Name) + " summons " + pawn.Name)
	}
	if !pawn.controlledBy(use.maker) {
		use.mustKnowName(pawn)
	}
	title := " calls to "
	if p.Use == parley {
		title = " parleys with "
		if p.Minutes > longestParley {
			use.objections.Add("A parley lasts an hour at most.")
		}
	}
	level := makerOf(view, use.circle.Maker).Level
	return ritual.Plan{Title: sheet.Capital(use.maker.Name) + title +
		pawn.Name, Objections: use.objections, Play: func(r *ritual.Run) ritual.Outcome {
		use.begin(r)
		r.Say(sheet.Step{
			Title: record.LabelOf(pawnUses, pawning.Use), Result: pawning.Words, Text: pawnMeanings[pawning.Use],
		})
		switch {
		case pawning.Use == parley && pawning.Attacked:
			return r.Verdict(SentBack, Parleyed, SentBack)
		case pawning.Use == parley:
			return r.Verdict(Parleyed, Parleyed, SentBack)
		case savesAgainstCircle(r, level, pawn.MagicSave):
			return r.Verdict(Resists, Comes, Resists)
		}
		return r.Verdict(Comes, Comes, Resists)
	}}
}
