package ritualview

import (
	"context"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"khatam/domain/advice"
	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/widgets"
)

// patience is how long typing must pause before a hint is sought, and how long a stale answer may stay up.
const patience = 300 * time.Millisecond

// safetyTopic asks "What would make this safe?".
type safetyTopic struct {
	topic
	counsel *counsel
	goal    string
	percent float64
}

func newSafetyTopic(c *counsel) *safetyTopic {
	t := &safetyTopic{counsel: c, percent: 100 * advice.UsualTarget}
	var goals []record.Option
	for _, goal := range advice.Goals(c.screen.session.Procedure) {
		goals = append(goals, record.Option{Key: goal.Key, Label: goal.Label})
	}
	t.goal = goals[0].Key
	t.topic = topic{label: "Make it safe", answer: widgets.Column(9), controls: sync.OnceValue(func() *controls {
		return c.newControls(c.screen.drawChances,
			record.OneOf("advice-goal", "Aim for", &t.goal, goals), record.Decimal("advice-target", "With a chance of (%)", &t.percent, 1, 100))
	})}
	t.ask = func(trial advice.Trial) func(context.Context) (drawing, error) {
		search := t.search(trial)
		return func(ctx context.Context) (drawing, error) {
			safety, err := search(ctx)
			return func() []fyne.CanvasObject { return t.remedies(safety) }, err
		}
	}
	return t
}

func (t *safetyTopic) search(trial advice.Trial) func(context.Context) (advice.Safety, error) {
	goal, _ := advice.GoalNamed(trial.Procedure, t.goal) // it is one of the procedure's own
	aim := advice.Aim{Goal: goal, Target: t.percent / 100}
	return func(ctx context.Context) (advice.Safety, error) { return trial.Safety(ctx, aim) }
}

func (t *safetyTopic) remedies(safety advice.Safety) []fyne.CanvasObject {
	lines := []fyne.CanvasObject{widgets.Body(safety.Standing()).Bold()}
	for i, remedy := range safety.Remedies {
		tone := sheet.Good
		if !remedy.Enough {
			if tone = sheet.Caution; i == 0 || safety.Remedies[i-1].Enough {
				lines = append(lines, widgets.Small(advice.NotEnough))
			}
		}
		words := widgets.Column(0, widgets.Body(remedy.Headline()), widgets.Small(safety.Price(remedy)), widgets.Small(remedy.Limit))
		chance := widgets.Wide(52, widgets.Body(calc.Percent(safety.Goal.Chance(remedy.Odds))).Bold().In(tone))
		use := widgets.Chip("Use", func() { t.counsel.use(remedy.Values...) }).Named("Use " + remedy.Words)
		lines = append(lines, widgets.Row(8, widgets.Top, 1, chance, words, use))
	}
	return append(lines, widgets.Small(safety.NoHelp()))
}

// hintSoon puts the first remedy under the chances, once the GM has stopped typing.
func (c *counsel) hintSoon(ctx context.Context) {
	s := c.screen
	if c.safety == nil || c.open == &c.safety.topic || !c.offered() {
		widgets.Fill(s.hint)
		return
	}
	if len(s.hint.Objects) > 0 { // the old hint holds its place, so that nothing jumps
		s.hint.Objects[0] = widgets.Body("…").Sized(13).In(sheet.Faint)
	}
	s.host.Scheduler.After(patience, func() {
		trial, err := s.session.Trial()
		if err != nil || ctx.Err() != nil {
			return
		}
		background(ctx, s, c.safety.search(trial), func(safety advice.Safety, err error) {
			widgets.Fill(s.hint)
			if hint := safety.Hint(); err == nil && hint != "" {
				const label = "What would make this safe?"
				widgets.Fill(s.hint, widgets.Body(hint).Sized(13), widgets.Wrap(0, widgets.SmallLink(label, func() { c.show(&c.safety.topic, c.safety.label) })))
			}
		})
	})
}
