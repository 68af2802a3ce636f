package advice

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
)

// MostTimes is the most repeats that a long view follows.
const MostTimes = 1000

// Perilous is a set-up with a risk that builds up as the ritual is repeated.
type Perilous interface {
	Peril(record.View) Peril
}

// Peril is something that may befall a summoner who goes on and on.
type Peril struct {
	// Name is what befalls, and Noun one ritual: "casting".
	Name, Noun string
	// Assumes says what is taken to hold between one ritual and the next.
	Assumes string
	// Within gives the chance that it has befallen by the end of the first ritual, the second, and so on.
	Within func(ctx context.Context, script ritual.Script, times int) ([]float64, error)
}

// LongView is a peril, followed over so many rituals.
type LongView struct {
	Peril
	Chances []float64
}

// ErrNoPeril means that a procedure has no long view.
var ErrNoPeril = errors.New("repeating this ritual builds up no risk, so it has no long view")

// LongView follows the set-up's peril over so many repeats.
func (t Trial) LongView(ctx context.Context, times int) (LongView, error) {
	if times < 1 || times > MostTimes {
		return LongView{}, fmt.Errorf("a long view runs over 1 to %d rituals, not %d", MostTimes, times)
	}
	slate, err := t.slate()
	if err != nil {
		return LongView{}, err
	}
	perilous, ok := slate.form.(Perilous)
	if !ok {
		return LongView{}, ErrNoPeril
	}
	long := LongView{Peril: perilous.Peril(slate.view)}
	long.Chances, err = long.Within(ctx, slate.script(), times)
	return long, errors.Join(err, slate.view.Err())
}

// Verdict gives the chance at the end, in a sentence.
func (l LongView) Verdict() string {
	times := len(l.Chances)
	return fmt.Sprintf("%s within %s: %s.", l.Name, calc.Count(times, l.Noun), calc.Percent(l.Chances[times-1]))
}

// Table gives the chance after 1, 2, 5, 10, 20 … rituals, and at the end.
func (l LongView) Table() sheet.Table {
	table := sheet.Table{Head: []string{"Within", l.Name}}
	for times := 1; times <= len(l.Chances); times++ {
		if float64(times) == tick(float64(times)) || times == len(l.Chances) {
			table.Row(sheet.Words(calc.Count(times, l.Noun)), chanceCell(l.Chances[times-1]))
		}
	}
	return table
}

// Plot draws the chance as it builds up.
func (l LongView) Plot() sheet.Figure {
	p := plot{axis: capital(l.Noun) + "s", curves: []curve{{l.Name, sheet.Bad, slices.Concat([]float64{0}, l.Chances)}}}
	for times := range len(l.Chances) + 1 {
		p.across = append(p.across, float64(times))
	}
	return p.figure()
}
