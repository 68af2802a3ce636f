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

func (s *Screen) chancesFolded() bool {
	return fyne.CurrentApp().Preferences().Bool(foldedKey)
}

func (s *Screen) foldLink() fyne.CanvasObject {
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
func (s *Screen) drawChances() {
	s.cancelOdds()
	prompt, sure := s.session.Progress.Prompt, len(s.session.Procedure.Endings) == 1
	// What can end only one way has no chances but those of its next roll.
	widgets.Show(s.right, !sure || (prompt != nil && prompt.Die != nil) || len(s.session.Progress.Script.Modifiers) > 0)
	widgets.Fill(s.chances, s.foldLink(), s.odds, s.hint)
	if !s.counsel.offered() {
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
			s.odds.Objects = append(s.odds.Objects, bar(prompt.Options[i].Label, prompt.Options[i].Tone, p))
		}
	default:
		widgets.Fill(s.odds)
	}
}

func (s *Screen) drawTotals() {
	for _, total := range s.session.Progress.Totals() {
		s.chances.Objects = append(s.chances.Objects, widgets.Rule(), s.painter.Terms(total, s.unfolded))
	}
	if modifiers := s.session.Progress.Script.Modifiers; len(modifiers) > 0 {
		s.chances.Objects = append(s.chances.Objects, widgets.Rule(), widgets.Heading("Your modifiers"))
		for i, modifier := range modifiers {
			words := widgets.Column(0, widgets.Body(fmt.Sprintf("%s %s", calc.Signed(modifier.Amount), modifier.Label)), widgets.Small(modifier.Total))
			s.chances.Objects = append(s.chances.Objects, widgets.Row(8, widgets.Top, 0, words, widgets.SmallLink("Remove", func() { s.did(s.session.Unmodify(i)) })))
		}
	}
}

func bar(label string, tone sheet.Tone, p float64) fyne.CanvasObject {
	return widgets.Column(2, widgets.Row(8, widgets.Top, 0, widgets.Body(label), widgets.Body(calc.Percent(p)).Bold()), widgets.Bar(tone, p))
}

// background works something out off the UI goroutine, and shows it unless it is no longer wanted.
func background[T any](ctx context.Context, s *Screen, work func(context.Context) (T, error), show func(T, error)) {
	s.host.Scheduler.Background(func() func() {
		result, err := work(ctx)
		return func() {
			if ctx.Err() == nil {
				show(result, err)
				widgets.Reflow(s.canvas())
			}
		}
	})
}

// solve works the odds out in the background, the nearest first. The old ones stay up until the new ones come.
func (s *Screen) solve() {
	ctx, cancel := context.WithCancel(context.Background())
	s.cancelOdds = cancel
	forecast, progress := s.session.Forecast(), s.session.Progress
	ahead := func(title string, above ...fyne.CanvasObject) {
		background(ctx, s, forecast.Ahead, func(odds ritual.Odds, err error) {
			widgets.Fill(s.odds, append(above, s.bars(title, forecast.Procedure(), odds, err))...)
			if err == nil {
				background(ctx, s, forecast.Ways, func(ways []play.Way, _ error) { s.addWays(forecast.Procedure(), ways) })
			}
		})
	}
	switch {
	case progress.Sequel != nil:
		ahead(progress.Sequel.Name)
	case s.session.Plan.Parts < 2 || progress.Outcome != "":
		ahead("Chances")
	default:
		background(ctx, s, forecast.Part, func(odds ritual.Odds, err error) {
			near := s.bars(progress.Part, forecast.Procedure(), odds, err)
			widgets.Fill(s.odds, near, widgets.Small("Counting the whole ritual…"))
			ahead("All of them, at worst", near)
		})
	}
	s.counsel.hintSoon(ctx)
}

func (s *Screen) bars(title string, procedure *ritual.Procedure, odds ritual.Odds, err error) fyne.CanvasObject {
	bars := widgets.Column(7, widgets.Heading(title))
	if prompt := s.session.Progress.Prompt; prompt != nil && prompt.Die == nil && len(prompt.Options) > 1 && s.session.Progress.Outcome == "" {
		bars.Objects = append(bars.Objects, widgets.Small("If the choice is “"+prompt.Options[prompt.Default].Label+"”"))
	}
	if err != nil {
		bars.Objects = append(bars.Objects, trouble(err))
	}
	for _, ending := range advice.Possible(procedure, odds) {
		bars.Objects = append(bars.Objects, bar(ending.Label, ending.Tone, odds[ending.Outcome]))
	}
	return bars
}

func trouble(err error) fyne.CanvasObject {
	return widgets.Small(sheet.Sentence(err.Error())).In(sheet.Caution)
}

// addWays lists the chances after each thing that can be chosen now.
func (s *Screen) addWays(procedure *ritual.Procedure, ways []play.Way) {
	if len(ways) > 0 {
		s.odds.Objects = append(s.odds.Objects, widgets.Rule(), widgets.Heading("If you choose"))
	}
	for _, way := range ways {
		lines := widgets.Column(1, widgets.Body(way.Label).Bold())
		for _, ending := range advice.Possible(procedure, way.Odds) {
			small := func(words string) fyne.CanvasObject { return widgets.Body(words).Sized(13).In(ending.Tone) }
			lines.Objects = append(lines.Objects, widgets.Row(8, widgets.Top, 0, small(ending.Label), small(calc.Percent(way.Odds[ending.Outcome]))))
		}
		s.odds.Objects = append(s.odds.Objects, lines)
	}
}
