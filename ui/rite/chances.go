package rite

import (
	"cmp"
	"context"
	"fmt"

	"fyne.io/fyne/v2"

	"khatam/domain/reckon"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/ui/parts"
)

// drawChances shows the odds, the totals behind the next roll and the GM's modifiers.
func (s *Screen) drawChances() {
	s.cancelOdds()
	prompt, sure := s.sitting.Progress.Prompt, len(s.sitting.Procedure.Endings) == 1
	// What can end only one way has no chances but those of its next roll.
	parts.Show(s.right, !sure || (prompt != nil && prompt.Die != nil) || len(s.sitting.Progress.Script.Modifiers) > 0)
	if !s.sitting.Begun() && len(s.sitting.Problems()) > 0 {
		parts.Fill(s.odds)
		parts.Fill(s.chances, parts.Heading("Chances"), parts.Small("They appear here as soon as the set-up is whole, and follow every change."))
		return
	}
	parts.Fill(s.chances, s.odds)
	for _, total := range s.sitting.Progress.Totals() {
		s.chances.Objects = append(s.chances.Objects, parts.Rule(), s.painter.Terms(total, s.unfolded))
	}
	if modifiers := s.sitting.Progress.Script.Modifiers; len(modifiers) > 0 {
		s.chances.Objects = append(s.chances.Objects, parts.Rule(), parts.Heading("Your modifiers"))
		for i, modifier := range modifiers {
			words := parts.Column(0, parts.Body(fmt.Sprintf("%s %s", reckon.Signed(modifier.Amount), modifier.Label)), parts.Small(modifier.Total))
			s.chances.Objects = append(s.chances.Objects, parts.Row(8, parts.Top, 0, words, parts.SmallLink("Remove", func() { s.did(s.sitting.Unmodify(i)) })))
		}
	}
	if !sure {
		s.solve()
	} else if parts.Fill(s.odds); prompt != nil && prompt.Die != nil {
		s.odds.Objects = append(s.odds.Objects, parts.Heading(prompt.Title))
		for i, p := range prompt.Chances() {
			s.odds.Objects = append(s.odds.Objects, bar(prompt.Options[i].Label, prompt.Options[i].Tone, p))
		}
	}
}

func bar(label string, tone sheet.Tone, p float64) fyne.CanvasObject {
	return parts.Column(2, parts.Row(8, parts.Top, 0, parts.Body(label), parts.Body(reckon.Percent(p)).Bold()), parts.Bar(tone, p))
}

// solve works the odds out in the background. The old ones stay up until the new ones come.
func (s *Screen) solve() {
	ctx, cancel := context.WithCancel(context.Background())
	s.cancelOdds = cancel
	forecast, part := s.sitting.Forecast(), s.sitting.Progress.Part
	show := func(sections ...fyne.CanvasObject) {
		parts.Fill(s.odds, sections...)
		parts.Reflow(s.canvas())
	}
	then := func(solve func(context.Context) (ritual.Odds, error), use func(ritual.Odds, error)) {
		s.host.Pace.Background(func() func() {
			odds, err := solve(ctx)
			return func() {
				if ctx.Err() == nil {
					use(odds, err)
				}
			}
		})
	}
	if sequel := s.sitting.Progress.Sequel; sequel != nil {
		then(forecast.Sequel, func(odds ritual.Odds, err error) { show(s.bars(sequel.Name, odds, err)) })
		return
	}
	if s.sitting.Plan.Parts < 2 || s.sitting.Progress.Outcome != "" {
		then(forecast.Whole, func(odds ritual.Odds, err error) { show(s.bars("Chances", odds, err)) })
		return
	}
	then(forecast.Part, func(odds ritual.Odds, err error) {
		near := s.bars(part, odds, err)
		show(near, parts.Small("Counting the whole ritual…"))
		then(forecast.Whole, func(odds ritual.Odds, err error) { show(near, s.bars("All of them, at worst", odds, err)) })
	})
}

func (s *Screen) bars(title string, odds ritual.Odds, err error) fyne.CanvasObject {
	bars := parts.Column(7, parts.Heading(title))
	if prompt := s.sitting.Progress.Prompt; prompt != nil && prompt.Die == nil && len(prompt.Options) > 1 && s.sitting.Progress.Outcome == "" {
		bars.Objects = append(bars.Objects, parts.Small("If the choice is “"+prompt.Options[prompt.Default].Label+"”"))
	}
	if err != nil {
		bars.Objects = append(bars.Objects, parts.Small(sheet.Sentence(err.Error())).In(sheet.Caution))
	}
	for _, ending := range cmp.Or(s.sitting.Progress.Sequel, s.sitting.Procedure).Endings {
		if p, possible := odds[ending.Outcome]; possible {
			bars.Objects = append(bars.Objects, bar(ending.Label, ending.Tone, p))
		}
	}
	return bars
}
