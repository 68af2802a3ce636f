package solomonic

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"khatam/domain/advice"
	"khatam/domain/record"
	"khatam/domain/ritual"
)

// Peril is Fatra Bayna, over castings like this one.
func (s *Spell) Peril(view record.View) advice.Peril {
	c := s.read(view)
	c.names = namesOf(view, s.Names, c.who, new(ritual.Findings))
	return habit{Casting, c.who, c.at, c.work}.peril("casting")
}

// Peril is Fatra Bayna, over summonings like this one.
func (s *Summons) Peril(view record.View) advice.Peril {
	c, _ := s.plan(view)
	return habit{Summoning, c.who, c.at, c.work}.peril("summoning")
}

// habit is a magical work that a sahir does again and again.
type habit struct {
	procedure *ritual.Procedure
	who       *actor
	at        site
	work      func(*scene) (outcome ritual.Outcome, botches int)
}

func (h habit) peril(noun string) advice.Peril {
	return advice.Peril{
		Name: FatraBayna.Name, Noun: noun, Within: h.within,
		Assumes: fmt.Sprintf("Each %s starts as this one does, with the same vis and Fatigue. Only Warping Points carry over, and they make each check harder.", noun),
	}
}

// mishap is one way to botch, and the state that it leaves the sahir in.
type mishap struct {
	after   scene
	botches int
	p       float64
	// taken is the chance of Bayna, by the Warping Score with these points: the check reads no more of them than that.
	taken map[int]float64
}

// negligible is the weight below which a count of Warping Points is no longer followed.
const negligible = 1e-15

// within follows the Warping Points of a sahir who has not yet been taken, from each work to the next.
func (h habit) within(ctx context.Context, script ritual.Script, times int) ([]float64, error) {
	mishaps, clean, err := h.mishaps(ctx, script)
	if err != nil {
		return nil, err
	}
	chances, taken := make([]float64, times), 0.0
	free := []float64{1} // by the points gained so far
	for time := range chances {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for len(free) > 0 && free[len(free)-1] < negligible {
			free = free[:len(free)-1]
		}
		next := make([]float64, len(free))
		for gained, weight := range free {
			next[gained] += weight * clean
			for _, mishap := range mishaps {
				p := weight * mishap.p
				if p < negligible {
					continue
				}
				pull, err := h.pull(ctx, script, mishap, gained)
				if err != nil {
					return nil, err
				}
				next = append(next, make([]float64, max(0, gained+mishap.botches+1-len(next)))...)
				next[gained+mishap.botches] += p * (1 - pull)
				taken += p * pull
			}
		}
		free, chances[time] = next, taken
	}
	return chances, nil
}

// mishaps solves one work for its botches, and gives the chance of none.
func (h habit) mishaps(ctx context.Context, script ritual.Script) (mishaps []*mishap, clean float64, err error) {
	found := map[ritual.Outcome]*mishap{}
	odds, err := h.procedure.Odds(ctx, ritual.Plan{Play: func(r *ritual.Run) ritual.Outcome {
		s := h.who.scene(r)
		outcome, botches := h.work(s)
		if outcome != Botch {
			return ""
		}
		key := ritual.Outcome(fmt.Sprint(botches, s.health.lost()))
		found[key] = &mishap{after: *s, botches: botches, taken: map[int]float64{}}
		return key
	}}, script)
	for _, key := range slices.Sorted(maps.Keys(found)) {
		found[key].p = odds[key]
		mishaps = append(mishaps, found[key])
	}
	return mishaps, odds[""], err
}

// pull is the chance that a mishap takes the sahir to Bayna, once so many points have been gained.
func (h habit) pull(ctx context.Context, script ritual.Script, m *mishap, gained int) (float64, error) {
	score := abilityScale.score(h.who.Warping.points() + gained + m.botches)
	if p, known := m.taken[score]; known {
		return p, nil
	}
	sahir, who := *h.who.Sahir, *h.who
	sahir.Warping, who.Sahir = Ledger{{Amount: float64(h.who.Warping.points() + gained)}}, &sahir
	odds, err := h.procedure.SequelOdds(ctx, ritual.Plan{Play: func(r *ritual.Run) ritual.Outcome {
		s := m.after
		s.r, s.who = r, &who
		s.backlash(m.botches, "", h.at)
		return Botch
	}}, script)
	p := 0.0
	for _, span := range spans {
		p += odds[span.outcome]
	}
	m.taken[score] = p
	return p, err
}
