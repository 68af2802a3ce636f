package ritualview

import (
	"context"
	"sync"

	"fyne.io/fyne/v2"

	"khatam/domain/advice"
	"khatam/domain/record"
	"khatam/ui/widgets"
)

// newLongViewTopic follows a peril over many rituals like this one.
func newLongViewTopic(a *advisor) *topic {
	const usualTimes = 50
	times := usualTimes
	return &topic{
		label: "If repeated", answer: widgets.Column(9),
		controls: sync.OnceValue(func() *controls {
			return a.newControls(func() {}, record.Int("advice-times", "Times repeated", &times, 1, advice.MostTimes))
		}),
		ask: func(trial advice.Trial) func(context.Context) (drawing, error) {
			times, painter := times, a.screen.painter
			return func(ctx context.Context) (drawing, error) {
				long, err := trial.LongView(ctx, times)
				return func() []fyne.CanvasObject {
					return []fyne.CanvasObject{
						widgets.Body(long.Verdict()).Bold(), painter.Block(long.Plot()),
						painter.Block(long.Table()), widgets.Small(long.Assumes),
					}
				}, err
			}
		},
	}
}
