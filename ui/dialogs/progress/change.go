package progress

import (
	"context"
	"errors"

	"khatam/domain/campaign"
	"khatam/domain/transfer"
	"khatam/ui/widgets"
)

// ChangeRunner works on one change of a campaign's history.
type ChangeRunner struct {
	Runner   *Runner
	Campaign *campaign.Campaign
	Status   *widgets.Text
}

// Run works at once, or behind a dialog if the change is large, as an import may be.
func (c ChangeRunner) Run(change int64, work func(*campaign.Campaign) error, then func(error)) {
	if !c.Campaign.Bulky(change) {
		then(work(c.Campaign))
		return
	}
	c.Runner.Run("This is a large change", func(task transfer.Task) error {
		return work(c.Campaign.WithTask(task))
	}, func(err error) {
		then(err)
		if errors.Is(err, context.Canceled) {
			c.Status.Set("That was cancelled, and nothing has changed.")
		}
	})
}
