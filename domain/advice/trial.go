// Package advice asks the solver what would happen if a ritual were set up otherwise. It knows no rule:
// it types into a copy of the set-up, as a GM would, and solves the plan that comes of it.
package advice

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"khatam/domain/record"
	"khatam/domain/ritual"
)

// Trial is a set-up as it stood, free to be tried in other ways on any goroutine.
type Trial struct {
	Procedure *ritual.Procedure
	// Setup is the encoded form.
	Setup json.RawMessage
	// Modifiers are the GM's own terms, which count in every variation.
	Modifiers []ritual.Modifier
	// Read starts a reading of the campaign for one goroutine.
	Read func() Reading

	changes []record.Assignment
}

// Reading is a view that keeps its first failure to read.
type Reading interface {
	record.View
	Err() error
}

// With is the trial with more typed into its set-up.
func (t Trial) With(values ...record.Assignment) Trial {
	t.changes = slices.Concat(t.changes, values)
	return t
}

// workingCopy is one goroutine's copy of the set-up.
type workingCopy struct {
	Trial
	form ritual.Setup
	view Reading
}

func (t Trial) slate() (*workingCopy, error) {
	s := &workingCopy{t, t.Procedure.Blank(), t.Read()}
	if err := record.Decode(t.Setup, s.form); err != nil {
		return nil, err
	}
	return s, record.Assign(s.form, s.view, t.changes...)
}

// plan refuses fields that make no sense together. Each has checked its own value as it was typed.
func (s *workingCopy) plan() (ritual.Plan, error) {
	if checker, ok := s.form.(record.Checker); ok {
		if err := checker.Check(s.view).Err(); err != nil {
			return ritual.Plan{}, err
		}
	}
	return s.form.Plan(s.view), nil
}

func (s *workingCopy) script() ritual.Script { return ritual.Script{Modifiers: s.Modifiers} }

func (s *workingCopy) solve(ctx context.Context, plan ritual.Plan) (ritual.Odds, error) {
	if err := errors.Join(ctx.Err(), s.view.Err()); err != nil {
		return nil, err
	}
	return s.Procedure.Odds(ctx, plan, s.script())
}
