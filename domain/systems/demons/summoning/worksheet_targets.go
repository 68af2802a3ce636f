package summoning

import (
	"strings"

	"khatam/domain/calc"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// targets is what each roll of a session needs, if all goes to plan and after any one failure.
type targets struct {
	table  sheet.Table
	totals []calc.Total
}

func targetsOf(run ritual.DryRun) *targets {
	t := &targets{table: sheet.Table{Head: []string{"Roll", "Figures", "Binders need", "Demon needs", "Rolled"}}}
	for run.Prompt != nil {
		switch prompt := run.Prompt; prompt.Key {
		case "summoning", "binding":
			run = t.stage(run)
		case "battle-binders":
			// The stage has failed for want of Spell Points, with no roll.
			run = t.battle("With too few Spell Points: the battle outside the circles", run)
		default:
			run = run.After(prompt.Hoped())
		}
	}
	return t
}

// stage writes a Summoning or a Binding and the battles that can follow, and goes on as if it went well.
func (t *targets) stage(run ritual.DryRun) ritual.DryRun {
	c := run.Prompt.Totals[0]
	t.totals = append(t.totals, c)
	t.table.Row(sheet.Words(strings.TrimSuffix(strings.Replace(c.Label, "Chance to", "To", 1), " (C)")).
		In(sheet.Accent),
		sheet.Words("C "+calc.Format(c.Value)), target(run.Prompt), sheet.Cell{}, sheet.ToFill)

	succeeded := toNextRoll(run.After("success"))
	if succeeded.Prompt == nil {
		return succeeded
	}
	t.totals = append(t.totals, succeeded.Prompt.Totals...)
	won := t.battle("If it succeeds: the battle", succeeded)
	if lost := succeeded.After("failure").After("success"); lost.Prompt != nil && lost.Prompt.Key == "request" {
		t.battle("If the demon wins that and is refused dismissal: the battle outside the circles",
			lost.After("refuse"))
	}
	t.battle("If it fails: the battle outside the circles", toNextRoll(run.After("failure")))
	return won
}

// toNextRoll takes the default at each choice, such as waiting for a demon who is late.
func toNextRoll(run ritual.DryRun) ritual.DryRun {
	for run.Prompt != nil && run.Prompt.Die == nil {
		run = run.After(run.Prompt.Hoped())
	}
	return run
}

// battle writes the first second against each demon who fights, and goes on as if the binders won it.
func (t *targets) battle(label string, run ritual.DryRun) ritual.DryRun {
	for run.Prompt != nil && run.Prompt.Key == "battle-binders" {
		binders, theirs := run.Prompt, run.After("success")
		figures := "AF " + calc.Format(binders.Totals[0].Value) + ", DF " + calc.Format(binders.Totals[1].Value)
		_, against, apart := strings.Cut(binders.Title, " against ")
		if apart {
			figures += ", against " + against
		}
		t.table.Row(sheet.Words(label), sheet.Words(figures), target(binders), target(theirs.Prompt), sheet.ToFill)
		run, label = theirs.After("failure"), ""
	}
	return run
}

func target(prompt *ritual.Prompt) sheet.Cell {
	return sheet.Words(orLess(100 * prompt.Chances()[0])).In(sheet.Accent)
}
