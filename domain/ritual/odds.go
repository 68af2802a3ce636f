package ritual

import (
	"context"
	"errors"

	"khatam/domain/dice"
)

// Odds gives the probability of each outcome that can happen.
type Odds map[Outcome]float64

// ErrTooManyWays means that a ritual can go more ways than are worth waiting to count.
var ErrTooManyWays = errors.New("this ritual can go too many ways to count")

// mostPasses bounds the passes over a rule, to a few seconds' work.
const mostPasses = 1_000_000

// Odds follows every way that the script can go on, each with its weight. Nothing is sampled.
func (p *Procedure) Odds(ctx context.Context, plan Plan, script Script) (Odds, error) {
	return p.solve(plan, script, &solving{ctx: ctx})
}

// PartOdds is Odds for the part of the ritual in progress.
func (p *Procedure) PartOdds(ctx context.Context, plan Plan, script Script) (Odds, error) {
	return p.solve(plan, script, &solving{ctx: ctx, partOnly: true})
}

// SequelOdds is Odds for the sequel that the script has led into.
func (p *Procedure) SequelOdds(ctx context.Context, plan Plan, script Script) (Odds, error) {
	return p.solve(plan, script, &solving{ctx: ctx, sequel: true})
}

func (p *Procedure) solve(plan Plan, script Script, s *solving) (Odds, error) {
	run := &Run{procedure: p, script: script, solving: s}
	odds := Odds{}
	err := untilPause(func() {
		s.explore(func() {
			run.procedure, run.inSequel = p, false
			outcome := run.play(plan)
			if s.sequel {
				outcome = s.sequelOutcome
			}
			odds[outcome] += s.weight
		})
	})
	if err != nil {
		return nil, err
	}
	return odds, nil
}

type solving struct {
	ctx      context.Context
	partOnly bool
	// sequel asks for the odds of what follows the outcome.
	sequel        bool
	sequelOutcome Outcome
	passes        int
	path
}

// path is one way through a rule. Its forks turn like an odometer from one pass to the next.
type path struct {
	forks  []*fork
	depth  int
	weight float64
	// ahead says that this pass has gone beyond the script.
	ahead bool
}

type fork struct {
	weights []float64
	taken   int
	throws  []dice.Throw
	// ends is a []S of the states that a folded Repeat can end in.
	ends any
}

// explore runs pass once for each way through it, with weight set to that way's probability.
func (s *solving) explore(pass func()) {
	outer := s.path
	s.forks = nil
	for more := true; more; more = s.turn() {
		s.passes++
		if s.passes > mostPasses {
			panic(pause{ErrTooManyWays})
		}
		if s.passes%256 == 0 && s.ctx.Err() != nil {
			panic(pause{s.ctx.Err()})
		}
		s.depth, s.weight, s.ahead = 0, 1, outer.ahead
		pass()
	}
	s.path = outer
}

// turn moves on to the next way that has any weight.
func (s *solving) turn() bool {
	for len(s.forks) > 0 {
		if s.forks[len(s.forks)-1].next() {
			return true
		}
		s.forks = s.forks[:len(s.forks)-1]
	}
	return false
}

func (f *fork) next() bool {
	for f.taken++; f.taken < len(f.weights); f.taken++ {
		if f.weights[f.taken] > 0 {
			return true
		}
	}
	return false
}

// branch follows this pass's way at a fork, and builds the fork only on the first pass to reach it.
func (s *solving) branch(build func() fork) *fork {
	if s.depth == len(s.forks) {
		built := build()
		built.taken = -1
		built.next()
		s.forks = append(s.forks, &built)
	}
	at := s.forks[s.depth]
	s.depth++
	s.weight *= at.weights[at.taken]
	s.ahead = true
	return at
}

func (s *solving) roll(prompt *Prompt) (int, dice.Throw) {
	at := s.branch(func() fork {
		var built fork
		if !prompt.Exact {
			built.weights, built.throws = prompt.bands()
			return built
		}
		for _, chance := range prompt.Die.Chances() {
			built.weights, built.throws = append(built.weights, chance.P), append(built.throws, chance.Throw)
		}
		return built
	})
	return prompt.Read(at.throws[at.taken]), at.throws[at.taken]
}

// Weighted picks among some ways by their chances, for a rule that can count what is left of it faster than the solver.
// It may be called only while the run is Quiet.
func (r *Run) Weighted(chances func() []float64) int {
	return r.solving.branch(func() fork { return fork{weights: chances()} }).taken
}
