package campaign

import (
	"context"

	"khatam/domain/ritual"
)

// Forecast is the odds of a ritual as it stood. It can be worked out on any goroutine.
type Forecast struct {
	procedure *ritual.Procedure
	plan      ritual.Plan
	script    ritual.Script
}

// Forecast captures the ritual as it stands.
func (s *Sitting) Forecast() Forecast { return Forecast{s.Procedure, s.Plan, s.Progress.Script} }

// Whole gives the odds of the whole ritual.
func (f Forecast) Whole(ctx context.Context) (ritual.Odds, error) {
	return f.procedure.Odds(ctx, f.plan, f.script)
}

// Part gives the odds of the part in progress.
func (f Forecast) Part(ctx context.Context) (ritual.Odds, error) {
	return f.procedure.PartOdds(ctx, f.plan, f.script)
}

// Sequel gives the odds of the procedure that the outcome has led into.
func (f Forecast) Sequel(ctx context.Context) (ritual.Odds, error) {
	return f.procedure.SequelOdds(ctx, f.plan, f.script)
}
