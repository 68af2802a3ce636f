package advice

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// UsualTarget is the chance that counts as safe until the GM names another.
const UsualTarget = 0.95

// dust is how exact the odds are.
const dust = 1e-9

// Aim is a goal, and the chance of it that would be safe enough.
type Aim struct {
	Goal   Goal
	Target float64
}

func (a Aim) met(odds ritual.Odds) bool { return a.Goal.Chance(odds) >= a.Target-dust }

// Safety answers "What would make this safe?".
type Safety struct {
	Aim
	Procedure *ritual.Procedure
	// Odds are those of the set-up as it stands.
	Odds ritual.Odds
	// Remedies has one for each lever that helps, those that are enough first. It is empty if the aim is met.
	Remedies []Remedy
	// Futile names the levers that can be moved and do not help.
	Futile []string
}

// Met reports whether the set-up is safe as it stands.
func (s Safety) Met() bool { return s.met(s.Odds) }

// Remedy is the least move of a lever that meets the aim, or else the one that comes nearest.
type Remedy struct {
	Lever string
	Move
	Odds   ritual.Odds
	Enough bool
	// Limit is the rule that keeps the lever from going further, if one does.
	Limit string
}

// ErrNoLevers means that a procedure leaves the summoner nothing to change.
var ErrNoLevers = errors.New("nothing in this set-up is the summoner's to change")

// Safety tries every lever alone, and where none is enough, several together.
func (t Trial) Safety(ctx context.Context, aim Aim) (Safety, error) {
	safety := Safety{Aim: aim, Procedure: t.Procedure}
	if aim.Target <= 0 || aim.Target > 1 {
		return safety, fmt.Errorf("a target of %v%% is not above 0 and at most 100", 100*aim.Target)
	}
	start, err := t.stand(ctx)
	if err != nil {
		return safety, err
	}
	aim.Goal = aim.Goal.meantBy(start.slate)
	safety.Aim, safety.Odds = aim, start.odds
	if safety.Met() {
		return safety, nil
	}
	var short []Remedy
	safest := Remedy{Odds: start.odds}
	for _, lever := range start.levers {
		remedy, calmest, err := start.pull(ctx, lever, aim)
		if calmest.Values != nil && t.harm(calmest.Odds) < t.harm(safest.Odds)-dust {
			safest = calmest
		}
		switch {
		case err != nil:
			return safety, err
		case remedy.Enough:
			safety.Remedies = append(safety.Remedies, remedy)
		case remedy.Values != nil:
			short = append(short, remedy)
		case calmest.Values != nil:
			safety.Futile = append(safety.Futile, lever.Name)
		}
	}
	slices.SortStableFunc(short, func(a, b Remedy) int { return int((aim.Goal.Chance(b.Odds) - aim.Goal.Chance(a.Odds)) / dust) })
	if len(safety.Remedies) == 0 {
		// Where the goal is too far off for one lever to show a gain, less harm is the only sign of the way there.
		first := safest
		if len(short) > 0 {
			first = short[0]
		}
		var others []string
		for _, remedy := range short {
			others = append(others, remedy.Lever)
		}
		together, used, err := t.together(ctx, first, append(others, safety.Futile...), aim)
		if err != nil {
			return safety, err
		} else if len(used) > 1 {
			safety.Remedies = append(safety.Remedies, together)
			safety.Futile = slices.DeleteFunc(safety.Futile, func(name string) bool { return slices.Contains(used, name) })
		}
	}
	safety.Remedies = append(safety.Remedies, short...)
	return safety, nil
}

// harm is the chance of a bad ending.
func (t Trial) harm(odds ritual.Odds) (p float64) {
	for _, ending := range t.Procedure.Endings {
		if ending.Tone == sheet.Bad {
			p += odds[ending.Outcome]
		}
	}
	return p
}

// stand is a trial with its odds and its levers worked out.
type stand struct {
	*slate
	objections []string
	odds       ritual.Odds
	levers     []Lever
}

func (t Trial) stand(ctx context.Context) (stand, error) {
	slate, err := t.slate()
	if err != nil {
		return stand{}, err
	}
	controlled, ok := slate.form.(Controlled)
	if !ok {
		return stand{}, ErrNoLevers
	}
	plan, err := slate.plan()
	if err != nil {
		return stand{}, err
	}
	levers := controlled.Levers(slate.view)
	odds, err := slate.solve(ctx, plan)
	return stand{slate, plan.Objections, odds, levers}, err
}

// pull tries a lever's moves in turn. It cannot halve its way there, since more is not always better: a
// pawn too many adds only a botch die. The best has no values where no move helps. The calmest is the
// furthest move of those with the least harm, and has no values where the lever cannot be moved.
func (s stand) pull(ctx context.Context, lever Lever, aim Aim) (best, calmest Remedy, err error) {
	best = Remedy{Lever: lever.Name, Odds: s.odds}
	slate, err := s.Trial.slate()
	if err != nil {
		return best, calmest, err
	}
	for move := range lever.Moves {
		if record.Assign(slate.form, slate.view, move.Values...) != nil {
			continue // beyond what the field takes
		}
		plan, nonsense := slate.plan()
		if nonsense != nil {
			continue
		}
		if i := slices.IndexFunc(plan.Objections, func(o string) bool { return !slices.Contains(s.objections, o) }); i >= 0 {
			if best.Limit == "" {
				best.Limit = plan.Objections[i]
			}
			continue
		}
		odds, err := slate.solve(ctx, plan)
		if err != nil {
			return best, calmest, err
		}
		tried := Remedy{Lever: lever.Name, Move: move, Odds: odds, Enough: aim.met(odds)}
		if calmest.Values == nil || s.harm(odds) <= s.harm(calmest.Odds)+dust {
			calmest = tried
		}
		if tried.Enough {
			return tried, calmest, nil
		} else if aim.Goal.Chance(odds) > aim.Goal.Chance(best.Odds)+dust {
			best = tried
		}
	}
	return best, calmest, nil
}

// together makes one move, and then pulls the levers in turn until the aim is met. It goes round twice, since
// the best place for one lever depends on the others. It names those that it used.
func (t Trial) together(ctx context.Context, first Remedy, levers []string, aim Aim) (all Remedy, used []string, err error) {
	if first.Values == nil {
		return all, nil, nil
	}
	moves, last := []Remedy{first}, first
	for _, name := range slices.Concat(levers, levers) {
		if last.Enough {
			break
		} else if name == last.Lever {
			continue
		}
		others := slices.DeleteFunc(slices.Clone(moves), func(move Remedy) bool { return move.Lever == name })
		now, err := t.With(joined(others).Values...).stand(ctx)
		if err != nil {
			return all, nil, err
		}
		i := slices.IndexFunc(now.levers, func(l Lever) bool { return l.Name == name })
		if i < 0 {
			continue
		}
		next, _, err := now.pull(ctx, now.levers[i], aim)
		if err != nil {
			return all, nil, err
		}
		if next.Values != nil && aim.Goal.Chance(next.Odds) > aim.Goal.Chance(last.Odds)+dust {
			moves, last = append(others, next), next
		}
	}
	for _, move := range moves {
		used = append(used, move.Lever)
	}
	return Remedy{Lever: "Several together", Move: joined(moves), Odds: last.Odds, Enough: last.Enough}, used, nil
}

func joined(remedies []Remedy) (all Move) {
	var words []string
	for _, remedy := range remedies {
		words, all.Price, all.Values = append(words, remedy.Words), sheet.Dotted(all.Price, remedy.Price), append(all.Values, remedy.Values...)
	}
	all.Words = sheet.Listed(words)
	return all
}
