package advice

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"khatam/domain/record"
	"khatam/domain/ritual"
)

// Sweep is the odds of a set-up over every combination of some ranges. The last range turns fastest.
type Sweep struct {
	Procedure *ritual.Procedure
	Ranges    []Range
	// Labels name the ranges' fields.
	Labels []string
	Cells  []Cell
	// Success has no outcomes where the procedure has no good ending.
	Success Goal
}

// Cell is one set-up of a sweep.
type Cell struct {
	// Inputs has a value for each range.
	Inputs []float64
	Odds   ritual.Odds
	// Objection is the first rule that the set-up breaks, if any.
	Objection string
}

// Sweep solves the set-up for every combination of the ranges.
func (t Trial) Sweep(ctx context.Context, ranges ...Range) (Sweep, error) {
	count, err := Cells(ranges...)
	if err != nil {
		return Sweep{}, err
	}
	sweep := Sweep{Procedure: t.Procedure, Ranges: ranges, Cells: make([]Cell, count)}
	// Trying both ends first refuses a range beyond a field's limits before any work is done. It also adds
	// the rows that the paths name, which would otherwise move under the fields that are bound to them.
	for _, r := range ranges {
		t = t.With(record.Assignment{
			Path: r.Path, Text: typed(r.at(int(r.count()) - 1)),
		}, record.Assignment{Path: r.Path, Text: typed(r.From)})
	}
	shares := make([]*share, min(runtime.GOMAXPROCS(0), 1+count/32))
	for i := range shares {
		if shares[i], err = t.share(ranges); err != nil {
			return Sweep{}, err
		}
	}
	for _, field := range shares[0].fields {
		sweep.Labels = append(sweep.Labels, field.Label)
	}
	if goals := Goals(t.Procedure); len(goals) > 0 && goals[0].Key == successKey {
		sweep.Success = goals[0].meantBy(shares[0].workingCopy)
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	inParallel(len(shares), func(first int) {
		for i := first; i < count && ctx.Err() == nil; i += len(shares) {
			if err := shares[first].fill(ctx, &sweep.Cells[i], i); err != nil {
				stop(err)
			}
		}
	})
	return sweep, context.Cause(ctx)
}

// share is one goroutine's part of a sweep.
type share struct {
	*workingCopy
	ranges []Range
	fields []record.Field
}

func (t Trial) share(ranges []Range) (*share, error) {
	slate, err := t.slate()
	if err != nil {
		return nil, err
	}
	s := &share{workingCopy: slate, ranges: ranges}
	for _, r := range ranges {
		field, err := record.Locate(slate.form, r.Path)
		if _, scalar := field.Value.(record.Scalar); err != nil || !scalar {
			return nil, fmt.Errorf("%s is not a number, so it takes no range", r.Path)
		}
		s.fields = append(s.fields, field)
	}
	return s, nil
}

// fill solves the cell at a place in the sweep.
func (s *share) fill(ctx context.Context, cell *Cell, place int) error {
	cell.Inputs = make([]float64, len(s.ranges))
	for i, r := range slices.Backward(s.ranges) {
		count := int(r.count())
		cell.Inputs[i], place = r.at(place%count), place/count
		if err := s.fields[i].Value.(record.Scalar).Parse(typed(cell.Inputs[i]), s.view); err != nil {
			return record.Problem{Path: r.Path, Label: s.fields[i].Label, Message: err.Error()}
		}
	}
	plan, err := s.plan()
	if err == nil {
		cell.Odds, err = s.solve(ctx, plan)
	}
	if err != nil {
		keys := make([]string, len(s.ranges))
		for i, r := range s.ranges {
			keys[i] = string(r.Path) + "=" + typed(cell.Inputs[i])
		}
		return fmt.Errorf("at %s: %w", strings.Join(keys, " "), err)
	}
	if len(plan.Objections) > 0 {
		cell.Objection = plan.Objections[0]
	}
	return nil
}
