package lab

import (
	"fmt"
	"slices"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/seasons"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/model"
)

// The outcomes of working out a lab total.
const (
	Works ritual.Outcome = "works"
	Fails ritual.Outcome = "fails"
)

// Calculating works out a lab total from plain numbers.
var Calculating = &ritual.Procedure{
	Key: model.LabKey, Manual: ars.SeasonsPage, Name: "Work out a lab total", Rulings: "In the laboratory",
	About: "What a lab total comes to, and what it can do. To book a season, plan it in Seasons.",
	Endings: []ritual.Ending{
		{Outcome: Works, Label: "It works", Tone: sheet.Good},
		{Outcome: Fails, Label: "Too many days are missed", Tone: sheet.Bad},
	},
	Blank: func() ritual.Setup { return &CalculatorSetup{} },
}

// CalculatorSetup is lab work in plain numbers.
type CalculatorSetup struct {
	Intelligence, Ability, Missed string
	Art, Strength, Aura, Level    int
}

var (
	_ record.Checker = (*CalculatorSetup)(nil)
	_ ritual.Setup   = (*CalculatorSetup)(nil)
)

// Fields describes the work.
func (c *CalculatorSetup) Fields() []record.Field {
	return slices.Concat(
		record.Section("Each participant",
			record.Line("intelligence", "Intelligence", &c.Intelligence).Or("as 2, 1, −1"),
			record.Line("ability", "Ability", &c.Ability).Or("0 each"),
			record.Line("days-missed", "Days missed", &c.Missed).Or("0 each"),
		),
		record.Section("The work",
			record.Int("art", "Highest score in the art", &c.Art, 0, 1000),
			record.Int("strength", "Summoning Strength", &c.Strength, -1000, 1000),
			record.Int("aura", "Aura modifier", &c.Aura, -100, 100),
			record.Int("level", "Level of the effect", &c.Level, 0, 1000),
		),
	)
}

// workers reads the three lists. One that is empty is 0 for everyone.
func (c *CalculatorSetup) workers() ([]worker, record.Problems) {
	const most = 100
	var lists [3][]int
	fields, team := c.Fields(), 1
	for i, text := range []string{c.Intelligence, c.Ability, c.Missed} {
		var err error
		if lists[i], err = record.ParseList(text, []float64{-1000, 0, 0}[i], 1000); err != nil {
			return nil, record.Problems{{Path: record.Path(fields[i].Key), Label: fields[i].Label, Message: err.Error()}}
		}
		team = max(team, len(lists[i]))
	}
	for i, list := range lists {
		if len(list) == 0 {
			lists[i] = make([]int, team)
		} else if len(list) != team || team > most {
			return nil, record.Problems{{Path: record.Path(fields[i].Key), Label: fields[i].Label, Message: fmt.Sprintf(
				"it has %s for %s; give one each, for up to %d",
				calc.Count(len(list), "figure"), calc.Count(team, "participant"), most)}}
		}
	}
	workers := make([]worker, team)
	for i := range workers {
		workers[i] = worker{
			fmt.Sprint("Participant ", i+1),
			calc.Term("Intelligence", lists[0][i]),
			calc.Term("Ability", lists[1][i]),
			calc.Sum("", calc.Term("Away", lists[2][i])),
		}
	}
	return workers, nil
}

// Check refuses lists that are not figures, or not of one length.
func (c *CalculatorSetup) Check(record.View) record.Problems {
	_, problems := c.workers()
	return problems
}

// Plan works the total out.
func (c *CalculatorSetup) Plan(view record.View) ritual.Plan {
	project := *c
	workers, _ := c.workers()
	total, works := labTotal(model.HouseOf(view), "Lab total", workers, calc.Term("The art", c.Art),
		calc.Term("Summoning Strength", c.Strength), calc.Term("Aura", c.Aura))
	return ritual.Plan{Title: "A lab total", Play: func(r *ritual.Run) ritual.Outcome {
		total, outcome := r.Total(total), Fails
		if works {
			outcome = Works
		}
		r.Say(sheet.Step{Title: "Lab total", Result: calc.Format(total.Value), Totals: []calc.Total{total}})
		r.Value("lab-total", total.Value)
		if outcome = r.Verdict(outcome); outcome == Fails {
			total.Value = 0
		}
		project.yields(r, max(0, int(total.Value)))
		return outcome
	}}
}

func (c *CalculatorSetup) yields(r *ritual.Run, total int) {
	invention := "never"
	if count := seasons.SeasonsFor(c.Level, total-c.Level); count > 0 {
		invention = calc.Count(count, "season")
		r.Value("seasons-to-invent", float64(count))
	}
	lesser, vis := total/perLesserLevel, min(c.Art, total/perPawnExtracted)
	r.Value("lesser-binding-level", float64(lesser))
	r.Value("vis-extracted", float64(vis))
	r.Say(sheet.Step{
		Title:  r.Text("Inventing level %d", c.Level),
		Result: invention,
		Text:   "Each season gives the points by which the total exceeds the level.",
	})
	r.Say(sheet.Step{Title: "A lesser binding", Result: r.Text("up to level %d", lesser), Text: "Half the total."})
	r.Say(sheet.Step{
		Title:  "Extracting vis",
		Result: calc.Count(vis, "pawn"),
		Text:   "A tenth of the total, and no more than the art.",
	})
}
