package wizardry

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/record"
)

// Giver is a sort of source of POW.
type Giver string

const (
	familiar  Giver = "familiar"
	crystal   Giver = "crystal"
	sacrifice Giver = "sacrifice"
)

var givers = []record.Option{
	{Key: string(familiar), Label: "Familiar"},
	{Key: "spirit", Label: "Spirit"},
	{Key: "assistant", Label: "Assistant"},
	{Key: string(crystal), Label: "Stored POW"},
	{Key: string(sacrifice), Label: "Sacrifice"},
}

func (g Giver) recovers() bool { return g != crystal && g != sacrifice }

// Source is somewhere that a wizard can draw POW from.
type Source struct {
	Name       string
	Sort       Giver
	POW, Spent int
}

var (
	_ record.Defaulter = (*Source)(nil)
	_ record.Teller    = (*Source)(nil)
)

// Default makes a source a familiar.
func (s *Source) Default() { s.Sort = familiar }

// Fields describes a source.
func (s *Source) Fields() []record.Field {
	return []record.Field{
		record.Line("name", "Name", &s.Name), record.OneOf("sort", "Sort", &s.Sort, givers),
		record.Int("pow", "POW to give", &s.POW, 0, mostPOW), record.Int("spent", "Spent", &s.Spent, 0, mostPOW),
	}
}

// Tell gives the source and what it has left.
func (s *Source) Tell(record.View) string {
	return fmt.Sprintf("%s, with %d of %d", s.label(), s.left(), s.POW)
}

func (s *Source) label() string { return cmp.Or(s.Name, record.LabelOf(givers, s.Sort)) }

func (s *Source) left() int { return max(0, s.POW-s.Spent) }

// Draught is POW that is named for one summoning. Under a source's name it is the most to take from that source.
type Draught struct {
	From string
	POW  int
}

// Fields describes a draught.
func (d *Draught) Fields() []record.Field {
	return []record.Field{
		record.Line("from", "From", &d.From).Needed(), record.Int("pow", "POW, at most", &d.POW, 0, mostPOW),
	}
}

// wells are the sources of one summoning, in the order that they are drawn on.
type wells []well

type well struct {
	name string
	pow  int
	// own marks the wizard's own POW.
	own bool
	// source is blank for all but the wizard's sources, and twin counts the earlier ones that went by its name.
	source Source
	twin   int
}

func (w *Wizard) wells(draughts []Draught) (all wells) {
	for i, source := range w.Sources {
		all = append(all, well{
			name: w.sourceName(i), pow: source.left(), source: source, twin: slices.Index(w.twinsOf(source), i),
		})
	}
	all = append(all, well{name: w.Name, pow: w.spare(), own: true})
	var others wells
	for _, draught := range draughts {
		if i := slices.IndexFunc(all, func(w well) bool {
			return record.Fold(w.name) == record.Fold(draught.From)
		}); i >= 0 {
			all[i].pow = min(all[i].pow, draught.POW)
		} else {
			others = append(others, well{name: draught.From, pow: draught.POW})
		}
	}
	return append(others, all...)
}

func (ws wells) total() calc.Total {
	terms := make([]calc.Total, len(ws))
	for i, w := range ws {
		terms[i] = calc.Term(w.name, w.pow)
	}
	return calc.Sum("POW at hand", terms...)
}

// drawn is what each well gives toward a cost.
func (ws wells) drawn(cost int) (taken wells) {
	for _, w := range ws {
		w.pow = min(w.pow, cost)
		if w.pow > 0 {
			taken, cost = append(taken, w), cost-w.pow
		}
	}
	return taken
}

// drain books what was drawn. A sacrifice does not outlive its use.
func (w *Wizard) drain(taken wells) {
	for _, gift := range slices.Backward(taken) {
		switch i := w.placeOf(gift); {
		case gift.own:
			w.Spent = min(w.POW, w.Spent+gift.pow)
		case i < 0:
		case w.Sources[i].Sort == sacrifice:
			w.Sources = slices.Delete(w.Sources, i, i+1)
		default:
			w.Sources[i].Spent = min(w.Sources[i].POW, w.Sources[i].Spent+gift.pow)
		}
	}
}

// placeOf finds a well among the wizard's sources, which may have been edited since the ritual began, or gives −1.
func (w *Wizard) placeOf(gift well) int {
	twins := w.twinsOf(gift.source)
	if len(twins) == 0 {
		return -1
	}
	return twins[min(gift.twin, len(twins)-1)]
}

// twinsOf gives the places of the wizard's sources that have the sort and the name of one.
func (w *Wizard) twinsOf(source Source) (places []int) {
	for i, other := range w.Sources {
		if other.Sort == source.Sort && other.label() == source.label() {
			places = append(places, i)
		}
	}
	return places
}

// sourceName numbers a source that has earlier twins, so that a deed or a draught can name it.
func (w *Wizard) sourceName(place int) string {
	source := w.Sources[place]
	return record.Nth(source.label(), slices.Index(w.twinsOf(source), place)+1)
}
