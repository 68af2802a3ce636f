package rite

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"

	"khatam/domain/advice"
	"khatam/domain/campaign"
	"khatam/domain/reckon"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/ui/parts"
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
	return parts.Wrap(0, parts.SmallLink(parts.Arrow(!folded)+" "+label, func() {
		fyne.CurrentApp().Preferences().SetBool(foldedKey, !folded)
		s.redraw()
	}).Named(label))
}

// drawChances shows the odds, the totals behind the next roll and the GM's modifiers.
func (s *Screen) drawChances() {
	s.cancelOdds()
	prompt, sure := s.sitting.Progress.Prompt, len(s.sitting.Procedure.Endings) == 1
	// What can end only one way has no chances but those of its next roll.
	parts.Show(s.right, !sure || (prompt != nil && prompt.Die != nil) || len(s.sitting.Progress.Script.Modifiers) > 0)
	parts.Fill(s.chances, s.foldLink(), s.odds, s.hint)
	if !s.counsel.offered() {
		parts.Fill(s.hint)
	}
	unready := !s.sitting.Begun() && len(s.sitting.Problems()) > 0
	if !unready {
		s.drawTotals()
	}
	switch {
	case s.chancesFolded():
		parts.Fill(s.odds)
	case unready:
		parts.Fill(s.odds, parts.Heading("Chances"), parts.Small("They appear here as soon as the set-up is whole, and follow every change."))
	case !sure:
		s.solve()
	case prompt != nil && prompt.Die != nil:
		parts.Fill(s.odds, parts.Heading(prompt.Title))
		for i, p := range prompt.Chances() {
			s.odds.Objects = append(s.odds.Objects, bar(prompt.Options[i].Label, prompt.Options[i].Tone, p))
		}
	default:
		parts.Fill(s.odds)
	}
}

func (s *Screen) drawTotals() {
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
}

func bar(label string, tone sheet.Tone, p float64) fyne.CanvasObject {
	return parts.Column(2, parts.Row(8, parts.Top, 0, parts.Body(label), parts.Body(reckon.Percent(p)).Bold()), parts.Bar(tone, p))
}

// background works something out off the UI goroutine, and shows it unless it is no longer wanted.
func background[T any](ctx context.Context, s *Screen, work func(context.Context) (T, error), show func(T, error)) {
	s.host.Pace.Background(func() func() {
		result, err := work(ctx)
		return func() {
			if ctx.Err() == nil {
				show(result, err)
				parts.Reflow(s.canvas())
			}
		}
	})
}

// solve works the odds out in the background, the nearest first. The old ones stay up until the new ones come.
func (s *Screen) solve() {
	ctx, cancel := context.WithCancel(context.Background())
	s.cancelOdds = cancel
	forecast, progress := s.sitting.Forecast(), s.sitting.Progress
	ahead := func(title string, above ...fyne.CanvasObject) {
		background(ctx, s, forecast.Ahead, func(odds ritual.Odds, err error) {
			parts.Fill(s.odds, append(above, s.bars(title, forecast.Procedure(), odds, err))...)
			if err == nil {
				background(ctx, s, forecast.Ways, func(ways []campaign.Way, _ error) { s.addWays(forecast.Procedure(), ways) })
			}
		})
	}
	switch {
	case progress.Sequel != nil:
		ahead(progress.Sequel.Name)
	case s.sitting.Plan.Parts < 2 || progress.Outcome != "":
		ahead("Chances")
	default:
		background(ctx, s, forecast.Part, func(odds ritual.Odds, err error) {
			near := s.bars(progress.Part, forecast.Procedure(), odds, err)
			parts.Fill(s.odds, near, parts.Small("Counting the whole ritual…"))
			ahead("All of them, at worst", near)
		})
	}
	s.counsel.hintSoon(ctx)
}

func (s *Screen) bars(title string, procedure *ritual.Procedure, odds ritual.Odds, err error) fyne.CanvasObject {
	bars := parts.Column(7, parts.Heading(title))
	if prompt := s.sitting.Progress.Prompt; prompt != nil && prompt.Die == nil && len(prompt.Options) > 1 && s.sitting.Progress.Outcome == "" {
		bars.Objects = append(bars.Objects, parts.Small("If the choice is “"+prompt.Options[prompt.Default].Label+"”"))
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
	return parts.Small(sheet.Sentence(err.Error())).In(sheet.Caution)
}

// addWays lists the chances after each thing that can be chosen now.
func (s *Screen) addWays(procedure *ritual.Procedure, ways []campaign.Way) {
	if len(ways) > 0 {
		s.odds.Objects = append(s.odds.Objects, parts.Rule(), parts.Heading("If you choose"))
	}
	for _, way := range ways {
		lines := parts.Column(1, parts.Body(way.Label).Bold())
		for _, ending := range advice.Possible(procedure, way.Odds) {
			small := func(words string) fyne.CanvasObject { return parts.Body(words).Sized(13).In(ending.Tone) }
			lines.Objects = append(lines.Objects, parts.Row(8, parts.Top, 0, small(ending.Label), small(reckon.Percent(way.Odds[ending.Outcome]))))
		}
		s.odds.Objects = append(s.odds.Objects, lines)
	}
}
