package ritual

import (
	"context"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/sheet"
)

// DryRun is a ritual walked through without dice, to learn what each roll will need. It plays the rule
// itself, so a worksheet cannot disagree with the ritual.
type DryRun struct {
	procedure *Procedure
	plan      Plan
	script    Script
	// Prompt is what the rule asks next. It is nil at the outcome.
	Prompt *Prompt
}

// Worksheeted is a set-up with a worksheet of its own, which has a player copy too.
type Worksheeted interface {
	Worksheet(sheet.Builder, DryRun, *sheet.Page)
}

// DryRun starts at the first prompt, with those of the GM's modifiers that count from there.
func (p *Procedure) DryRun(plan Plan, script Script) DryRun {
	return DryRun{procedure: p, plan: plan, script: script.First(0)}.told()
}

func (d DryRun) told() DryRun {
	progress, _ := d.procedure.Tell(d.plan, d.script, Telling{}) // only a hand of dice can fail
	d.Prompt = progress.Prompt
	return d
}

// After goes on as if the prompt had come to one of its options.
func (d DryRun) After(option string) DryRun {
	d.script = d.script.Then(Answer{Key: d.Prompt.Key, Option: option})
	return d.told()
}

// Odds gives the chances from here on.
func (d DryRun) Odds(ctx context.Context) (Odds, error) {
	return d.procedure.Odds(ctx, d.plan, d.script)
}

// Hoped is the option that a prompt comes to if all goes well.
func (p *Prompt) Hoped() string {
	if p.Die == nil {
		return p.Options[p.Default].Key
	}
	return p.Options[max(0, slices.IndexFunc(p.Options, func(o Option) bool { return o.Tone == sheet.Good }))].Key
}

// Worksheet lays out any ritual for the GM: its briefing, and each roll on the way if all goes well.
func (d DryRun) Worksheet(builder sheet.Builder, page *sheet.Page) {
	if d.plan.Briefing != nil {
		page.Sections = append(page.Sections, d.plan.Briefing().Sections...)
	}
	rolls, totals, remark := d.Rolls()
	rolls.Head = append(rolls.Head, "Dice", "Result")
	for i := range rolls.Rows {
		rolls.Rows[i] = append(rolls.Rows[i], sheet.ToFill, sheet.ToFill)
	}
	page.AddWide("The rolls, if each goes well", rolls, remark)
	page.AddWide("Totals", builder.Workings(totals...))
}

// Rolls lists each roll on the way if all goes well, and their totals. The remark says why the list stops short.
func (d DryRun) Rolls() (rolls sheet.Table, totals []calc.Total, remark sheet.Prose) {
	const mostRolls = 12
	rolls.Head = []string{"Roll", "Needs", "Chances"}
	for ; d.Prompt != nil; d = d.After(d.Prompt.Hoped()) {
		prompt := d.Prompt
		if prompt.Die == nil {
			continue
		}
		rolls.Row(sheet.Words(prompt.Title), sheet.Words(prompt.Text),
			sheet.Words(prompt.writtenChances()).In(sheet.Faint))
		if totals = append(totals, prompt.Totals...); prompt.Exact || len(rolls.Rows) == mostRolls {
			remark = sheet.Prose{Text: "What comes next depends on these dice.", Aside: true}
			break
		}
	}
	return rolls, totals, remark
}

func (p *Prompt) writtenChances() string {
	var chances []string
	for i, chance := range p.Chances() {
		if chance > 0 && len(p.Options) > 1 {
			chances = append(chances, p.Options[i].Label+"\u00a0"+calc.Percent(chance))
		}
	}
	return sheet.Dotted(chances...)
}
