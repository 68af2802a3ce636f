package rite

import (
	"context"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"khatam/domain/advice"
	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/sheet"
	"khatam/ui/parts"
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
	for _, goal := range advice.Goals(c.screen.sitting.Procedure) {
		goals = append(goals, record.Option{Key: goal.Key, Label: goal.Label})
	}
	t.goal = goals[0].Key
	t.topic = topic{label: "Make it safe", answer: parts.Column(9), controls: sync.OnceValue(func() *controls {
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
	lines := []fyne.CanvasObject{parts.Body(safety.Standing()).Bold()}
	for i, remedy := range safety.Remedies {
		tone := sheet.Good
		if !remedy.Enough {
			if tone = sheet.Caution; i == 0 || safety.Remedies[i-1].Enough {
				lines = append(lines, parts.Small(advice.NotEnough))
			}
		}
		words := parts.Column(0, parts.Body(remedy.Headline()), parts.Small(safety.Price(remedy)), parts.Small(remedy.Limit))
		chance := parts.Wide(52, parts.Body(reckon.Percent(safety.Goal.Chance(remedy.Odds))).Bold().In(tone))
		use := parts.Chip("Use", func() { t.counsel.use(remedy.Values...) }).Named("Use " + remedy.Words)
		lines = append(lines, parts.Row(8, parts.Top, 1, chance, words, use))
	}
	return append(lines, parts.Small(safety.NoHelp()))
}

// hintSoon puts the first remedy under the chances, once the GM has stopped typing.
func (c *counsel) hintSoon(ctx context.Context) {
	s := c.screen
	if c.safety == nil || c.open == &c.safety.topic || !c.offered() {
		parts.Fill(s.hint)
		return
	}
	if len(s.hint.Objects) > 0 { // the old hint holds its place, so that nothing jumps
		s.hint.Objects[0] = parts.Body("…").Sized(13).In(sheet.Faint)
	}
	s.host.Pace.After(patience, func() {
		trial, err := s.sitting.Trial()
		if err != nil || ctx.Err() != nil {
			return
		}
		background(ctx, s, c.safety.search(trial), func(safety advice.Safety, err error) {
			parts.Fill(s.hint)
			if hint := safety.Hint(); err == nil && hint != "" {
				const label = "What would make this safe?"
				parts.Fill(s.hint, parts.Body(hint).Sized(13), parts.Wrap(0, parts.SmallLink(label, func() { c.show(&c.safety.topic, c.safety.label) })))
			}
		})
	})
}
