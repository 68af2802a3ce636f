package play

import (
	"cmp"
	"context"
	"maps"
	"math"

	"khatam/domain/advice"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

// Forecast is the odds of a ritual as it stood. It can be worked out on any goroutine.
type Forecast struct {
	procedure *ritual.Procedure
	plan      ritual.Plan
	script    ritual.Script
	// sequel is nil until the outcome has led into one.
	sequel *ritual.Procedure
	// ways are the answers that the GM could give now, without their odds.
	ways []Way
}

// Way is one thing that can be chosen, and the odds after it.
type Way struct {
	Label  string
	Answer ritual.Answer
	Odds   ritual.Odds
}

// Forecast captures the ritual as it stands.
func (s *Session) Forecast() Forecast {
	f := Forecast{procedure: s.Procedure, plan: s.Plan, script: s.Progress.Script, sequel: s.Progress.Sequel}
	if prompt := s.Progress.Prompt; prompt != nil && prompt.Die == nil {
		for _, option := range prompt.Options {
			f.ways = append(f.ways, Way{
				Label: option.Label, Answer: ritual.Answer{Key: prompt.Key, Option: option.Key},
			})
		}
	}
	for _, offer := range s.Progress.Offers {
		// An offer with a form has no odds until it is filled in, and an overruling has none at all.
		if offer.Form == nil && !offer.Overrules {
			f.ways = append(f.ways, Way{Label: offer.Label, Answer: ritual.Answer{Key: offer.Key}})
		}
	}
	return f
}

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

// Ahead is Sequel once there is one, and until then Whole.
func (f Forecast) Ahead(ctx context.Context) (ritual.Odds, error) {
	if f.sequel != nil {
		return f.Sequel(ctx)
	}
	return f.Whole(ctx)
}

// Procedure is the one whose outcomes Ahead and Ways give.
func (f Forecast) Procedure() *ritual.Procedure { return cmp.Or(f.sequel, f.procedure) }

// Ways gives the odds after each option of the choice in hand, and after each offer that would change
// them. It gives none where nothing that can be chosen makes a difference.
func (f Forecast) Ways(ctx context.Context) (ways []Way, err error) {
	if len(f.ways) == 0 {
		return nil, nil
	}
	now, err := f.Ahead(ctx)
	if err != nil {
		return nil, err
	}
	const epsilon = 1e-9
	matters := false
	for _, way := range f.ways {
		after := f
		after.script = f.script.Then(way.Answer)
		if way.Odds, err = after.Ahead(ctx); err != nil {
			return nil, err
		}
		differs := !maps.EqualFunc(now, way.Odds, func(a, b float64) bool { return math.Abs(a-b) < epsilon })
		if matters = matters || differs; differs || way.Answer.Option != "" {
			ways = append(ways, way)
		}
	}
	if !matters {
		return nil, nil
	}
	return ways, nil
}

// Trial captures the set-up, for advice on how else it might be.
func (s *Session) Trial() (advice.Trial, error) {
	setup, err := record.Encode(s.Form)
	trial := advice.Trial{
		Procedure: s.Procedure, Setup: setup, Modifiers: s.Progress.Script.Modifiers,
		Read: func() advice.Reading { return nowhere{} },
	}
	if c := s.Campaign; c != nil {
		trial.Read = func() advice.Reading { return c.View() }
	}
	return trial, err
}

// nowhere never fails to read.
type nowhere struct{ record.Nowhere }

func (nowhere) Err() error { return nil }
