package rules

import (
	"fmt"

	"khatam/domain/calc"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Gauge is a figure that is adjusted in place.
type Gauge struct {
	Label string
	Value sheet.Cell
	// Step moves it one up or down.
	Step func(books *record.Books, by int)
	// Rises, if there are any, are the ways that it can go up, in place of a plain step.
	Rises []Tweak
}

// Moves lists the ways that a gauge can go one up or down.
func (g Gauge) Moves(by int) []Tweak {
	if by > 0 && len(g.Rises) > 0 {
		return g.Rises
	}
	return []Tweak{{fmt.Sprintf("%s %+d", g.Label, by), func(books *record.Books) { g.Step(books, by) }}}
}

// Tweak is a small change with a name.
type Tweak struct {
	Label string
	Do    func(*record.Books)
}

// Counter is the gauge of a number field.
func Counter(rec record.Record, key, label string) Gauge {
	field, _ := record.Lookup(rec.Fields(), key)
	return Gauge{
		Label: label, Value: sheet.Words(record.Words(field, nil)), Step: nudge(rec.Head().ID, record.Path(key), 1),
	}
}

// OwnCounters are the gauges of the GM's own counters that belong on a record's card.
func OwnCounters(view record.View, rec record.Record) (gauges []Gauge) {
	for _, own := range record.OwnFieldsOn(view, rec.Head().Kind) {
		number, counts := own.Of(rec).Value.(record.Number)
		if !counts || own.Type != record.CounterType || !own.OnCard {
			continue
		}
		value := calc.Format(number.Get().Value)
		if own.Highest.Set {
			value += " of " + calc.Format(own.Highest.Value)
		}
		gauges = append(gauges, Gauge{
			Label: own.Name, Value: sheet.Words(value), Step: nudge(rec.Head().ID, record.Path(own.Key()), 1),
		})
	}
	return gauges
}

// Reserve is the gauge of what is left in a pool whose field holds what is spent. If the pool's size is not known, it
// shows what is spent.
func Reserve(rec record.Record, spentKey, label string, whole record.Optional) Gauge {
	if !whole.Set {
		return Counter(rec, spentKey, label+" spent")
	}
	spent, _ := record.Lookup(rec.Fields(), spentKey)
	left := sheet.Words(fmt.Sprintf("%d of %d", int(max(0, whole.Value-record.Rank(spent))), whole.OrInt(0)))
	return Gauge{Label: label, Value: left, Step: nudge(rec.Head().ID, record.Path(spentKey), -1)}
}

// nudge steps a number within its limits.
func nudge(id record.ID, path record.Path, sign int) func(*record.Books, int) {
	return func(books *record.Books, by int) {
		rec, found := books.Edit[record.Record](id)
		if !found {
			books.Refuse(record.ErrGone)
			return
		}
		field, err := record.Locate(record.WithOwn(rec, books), path)
		if books.Refuse(err); err == nil {
			number := field.Value.(record.Number)
			number.Put(record.Given(max(number.Min, min(number.Max, number.Get().Value+float64(sign*by)))))
		}
	}
}
