package importer

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"khatam/domain/calc"
	"khatam/domain/exchange"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/ui/form"
	"khatam/ui/widgets"
)

// plans leads with the plans, and then lists what they upset and the lines that were only talk.
func (p *preview) plans() (lines []fyne.CanvasObject) {
	if count := len(p.plan.Upsets); count > 0 {
		lines = append(
			lines,
			widgets.Body("They would upset "+calc.Count(count, "other plan")+". See below.").In(sheet.Caution),
		)
	}
	lines = slices.Concat(lines, notices(sheet.Caution, p.plan.Notices), p.results(), p.upsets())
	if len(p.plan.LeftOut) > 0 {
		lines = append(lines, widgets.Rule(), widgets.Body("Left out").Bold())
	}
	for _, left := range sheet.FirstOf(p.plan.LeftOut, pageSize) {
		lines = append(lines, widgets.Small(sheet.Capital(left)))
	}
	return lines
}

func (p *preview) upsets() []fyne.CanvasObject {
	if len(p.plan.Upsets) == 0 {
		return nil
	}
	return append([]fyne.CanvasObject{widgets.Rule(), widgets.Body("Other plans that could then not go ahead").Bold()},
		notices(sheet.Caution, p.plan.Upsets)...)
}

// planLine shows what a line said, how it was understood and what would come of it.
func (p *preview) planLine(i int) fyne.CanvasObject {
	result := p.plan.Results[i]
	plan := result.Plan
	var fate fyne.CanvasObject = widgets.Body("New").In(sheet.Good)
	switch {
	case len(result.Open) > 0:
		labels, decisions := []string{
			"Use the new",
			"Keep the old",
		}, []exchange.Decision{
			exchange.Update,
			exchange.Keep,
		}
		fate = widgets.Wide(decisionWidth, widgets.NewSelect("About "+result.Name, labels,
			max(0, slices.Index(decisions, result.Decision)), func(chosen int) {
				p.job.decisions.Each[i] = decisions[chosen]
				p.closeThen(p.job.plan)()
			}))
	case result.Fate == exchange.Skipped:
		fate = widgets.Body("Skipped").In(sheet.Faint)
	}
	change := widgets.SmallLink("Change…", func() { p.askReading(i) }).Named("Change " + result.Name)
	heading := widgets.Column(0, widgets.Body(result.Name).Bold(), widgets.Small("“"+plan.Said+"”"))
	lines := widgets.Column(2, widgets.Row(10, widgets.Middle, 0, heading, change, fate))
	say := func(tone sheet.Tone, texts ...string) {
		for _, text := range texts {
			if text != "" {
				widgets.Add(lines, widgets.Detail(text).In(tone))
			}
		}
	}
	if plan.Understood != "" {
		widgets.Add(lines, widgets.Body(sheet.Joined(" → ", plan.Understood, plan.Forecast)))
	}
	if plan.Replaces != "" {
		say(sheet.Faint, "In place of: "+plan.Replaces)
	}
	say(sheet.Faint, result.Remarks...)
	if plan.Question == "" && len(result.Open) == 0 {
		say(sheet.Faint, sheet.Sentence(result.Why))
	}
	say(sheet.Bad, plan.Conflicts...)
	say(sheet.Caution, plan.Warnings...)
	if plan.Question != "" {
		answers := widgets.Wrap(6)
		for _, option := range plan.Options {
			widgets.Add(answers, widgets.SmallChip(option.Label, func() { p.answer(i, option.PlanReading) }))
		}
		widgets.Add(lines, widgets.Tinted(sheet.Caution, 8, 6, widgets.Column(4, widgets.Body(plan.Question), answers)))
	}
	return lines
}

func (p *preview) answer(i int, reading exchange.PlanReading) {
	p.job.decisions.Answer(p.plan, i, reading)
	p.closeThen(p.job.plan)()
}

// askReading lets the GM say whose a plan is, for when, and in which words.
func (p *preview) askReading(i int) {
	plan := p.plan.Results[i].Plan
	reading := plan.PlanReading
	reading.Season = cmp.Or(reading.Season, rules.OpenSeason(p.job.Campaign.View()))
	p.job.Ask(form.Question{
		Title: "Change the plan", Action: "Apply", Above: widgets.Small("“" + plan.Said + "”"),
		Form: record.Listed{
			record.Line("words", "Plan", &reading.Words).
				Needed().
				Hinted("Such as “read On the Balance” or “practise Latin”."),
			record.LinkTo("who", "Who", &reading.Who, p.job.Settings.Seasons().RowKinds...).Needed(),
			record.Date("season", "Season", &reading.Season).Needed(),
		},
		Then: func() { p.answer(i, reading) },
	})
}
