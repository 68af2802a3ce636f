package ritualview

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"

	"khatam/domain/advice"
	"khatam/domain/calc"
	"khatam/domain/play"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// foldedKey is the preference of a GM who would rather not know the chances. It holds for every ritual.
const foldedKey = "chances-folded"

func (s *screen) chancesFolded() bool {
	return fyne.CurrentApp().Preferences().Bool(foldedKey)
}

func (s *screen) foldLink() fyne.CanvasObject {
	folded, label := s.chancesFolded(), "Hide the chances"
	if folded {
		label = "Show the chances"
	}
	return widgets.Wrap(0, widgets.SmallLink(widgets.Arrow(!folded)+" "+label, func() {
		fyne.CurrentApp().Preferences().SetBool(foldedKey, !folded)
		s.redraw()
	}).Named(label))
}

// drawChances shows the odds, the totals behind the next roll and the GM's modifiers.
func (s *screen) drawChances() {
	s.cancelOdds()
	prompt, sure := s.session.Progress.Prompt, len(s.session.Procedure.Endings) == 1
	// A procedure with one ending has no chances to show but those of its next roll.
	widgets.Show(s.rightPane, !sure || (prompt != nil && prompt.Die != nil) || len(s.session.Progress.Script.Modifiers) > 0)
	widgets.Fill(s.chances, s.foldLink(), s.odds, s.hint)
	if !s.advisor.offered() {
		widgets.Fill(s.hint)
	}
	unready := !s.session.Begun() && len(s.session.Problems()) > 0
	if !unready {
		s.drawTotals()
	}
	switch {
	case s.chancesFolded():
		widgets.Fill(s.odds)
	case unready:
		widgets.Fill(s.odds, widgets.Heading("Chances"), widgets.Small("They appear here as soon as the set-up is whole, and follow every change."))
	case !sure:
		s.solve()
	case prompt != nil && prompt.Die != nil:
		widgets.Fill(s.odds, widgets.Heading(prompt.Title))
		for i, p := range prompt.Chances() {
			widgets.Add(s.odds, bar(prompt.Options[i].Label, prompt.Options[i].Tone, p))
		}
	default:
		widgets.Fill(s.odds)
	}
}

func (s *screen) drawTotals() {
	for _, total := range s.session.Progress.Totals() {
		widgets.Add(s.chances, widgets.Rule(), s.painter.Terms(total, s.unfolded))
	}
	if modifiers := s.session.Progress.Script.Modifiers; len(modifiers) > 0 {
		widgets.Add(s.chances, widgets.Rule(), widgets.Heading("Your modifiers"))
		for i, modifier := range modifiers {
			words := widgets.Column(0, widgets.Body(fmt.Sprintf("%s %s", calc.Signed(modifier.Amount), modifier.Label)), widgets.Small(modifier.Total))
			remove := widgets.SmallLink("Remove", func() { s.afterMove(s.session.Unmodify(i)) })
			widgets.Add(s.chances, widgets.Row(8, widgets.Top, 0, words, remove))
		}
	}
}

func bar(label string, tone sheet.Tone, p float64) fyne.CanvasObject {
	return widgets.Column(2, widgets.Row(8, widgets.Top, 0, widgets.Body(label), widgets.Body(calc.Percent(p)).Bold()), widgets.Bar(tone, p))
}

// background works something out off the UI goroutine, and shows it unless it is no longer wanted.
func (s *screen) background[T any](ctx context.Context, work func(context.Context) (T, error), show func(T, error)) {
	s.Scheduler.Background(func() func() {
		result, err := work(ctx)
		return func() {
			if ctx.Err() == nil {
				show(result, err)
				widgets.Reflow(s.Canvas())
			}
		}
	})
}

// solve works the odds out in the background, the nearest first. The old ones stay up until the new ones come.
func (s *screen) solve() {
	ctx, cancel := context.WithCancel(context.Background())
	s.cancelOdds = cancel
	forecast, progress := s.session.Forecast(), s.session.Progress
	ahead := func(title string, above ...fyne.CanvasObject) {
		s.background(ctx, forecast.Ahead, func(odds ritual.Odds, err error) {
			widgets.Fill(s.odds, append(above, s.bars(title, forecast.Procedure(), odds, err))...)
			if err == nil {
				s.background(ctx, forecast.Ways, func(ways []play.Way, _ error) { s.addWays(forecast.Procedure(), ways) })
			}
		})
	}
	switch {
	case progress.Sequel != nil:
		ahead(progress.Sequel.Name)
	case s.session.Plan.Parts < 2 || progress.Outcome != "":
		ahead("Chances")
	default:
		s.background(ctx, forecast.Part, func(odds ritual.Odds, err error) {
			near := s.bars(progress.Part, forecast.Procedure(), odds, err)
			widgets.Fill(s.odds, near, widgets.Small("Counting the whole ritual…"))
			ahead("All of them, at worst", near)
		})
	}
	s.advisor.hintSoon(ctx)
}

func (s *screen) bars(title string, procedure *ritual.Procedure, odds ritual.Odds, err error) fyne.CanvasObject {
	bars := widgets.Column(7, widgets.Heading(title))
	prompt := s.session.Progress.Prompt
	choosing := prompt != nil && prompt.Die == nil && len(prompt.Options) > 1
	if choosing && s.session.Progress.Outcome == "" {
		widgets.Add(bars, widgets.Small("If the choice is “"+prompt.Options[prompt.Default].Label+"”"))
	}
	if err != nil {
		widgets.Add(bars, errorLine(err))
	}
	for _, ending := range advice.Possible(procedure, odds) {
		widgets.Add(bars, bar(ending.Label, ending.Tone, odds[ending.Outcome]))
	}
	return bars
}

func errorLine(err error) fyne.CanvasObject {
	return widgets.Small(sheet.Sentence(err.Error())).In(sheet.Caution)
}

// addWays lists the chances after each thing that can be chosen now.
func (s *screen) addWays(procedure *ritual.Procedure, ways []play.Way) {
	if len(ways) > 0 {
		widgets.Add(s.odds, widgets.Rule(), widgets.Heading("If you choose"))
	}
	for _, way := range ways {
		lines := widgets.Column(1, widgets.Body(way.Label).Bold())
		for _, ending := range advice.Possible(procedure, way.Odds) {
			small := func(words string) fyne.CanvasObject { return widgets.Detail(words).In(ending.Tone) }
			widgets.Add(lines, widgets.Row(8, widgets.Top, 0, small(ending.Label), small(calc.Percent(way.Odds[ending.Outcome]))))
		}
		widgets.Add(s.odds, lines)
	}
}
