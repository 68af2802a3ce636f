package wizardry

import (
	"fmt"
	"slices"

	"khatam/domain/reckon"
	"khatam/domain/record"
)

const (
	primes         = 3
	mostStrictures = 12
	lunarsPerTerm  = 1000
	extendedBy     = 10
)

// Wording is what an Utterance says, beside who says it to whom.
type Wording struct {
	Service    string
	Strictures []Stricture
}

func (w *Wording) fields() []record.Field {
	return []record.Field{
		record.Line("service", "Nature: the one service", &w.Service).Hinted("It follows “I bind you to”, as in “guard my door”."),
		record.Rows("strictures", "Strictures", "Stricture", &w.Strictures).AtMost(mostStrictures),
	}
}

func (w *Wording) clone() Wording { return Wording{w.Service, slices.Clone(w.Strictures)} }

func (w *Wording) find(fits func(Stricture) bool) (Stricture, bool) {
	if i := slices.IndexFunc(w.Strictures, fits); i >= 0 {
		return w.Strictures[i], true
	}
	return Stricture{}, false
}

// anchor is the item or place that the demon is bound to.
func (w *Wording) anchor() (Stricture, bool) { return w.find(Stricture.anchors) }

func (w *Wording) anchored() bool { return slices.ContainsFunc(w.Strictures, Stricture.anchors) }

// terms counts the Primes, and then 1 for the first stricture, 2 for the second and so on.
func (w *Wording) terms() reckon.Total {
	terms := reckon.Sum("Terms", reckon.Term("The Primes", primes))
	for i, stricture := range w.Strictures {
		terms = terms.Plus(reckon.Term(fmt.Sprintf("Stricture %d: %s", i+1, record.LabelOf(clauses, stricture.Clause)), i+1))
	}
	return terms
}

func (w *Wording) leastValue() reckon.Total {
	return reckon.Product("The item must be worth more than", w.terms(), reckon.Term("Lunars a term", lunarsPerTerm))
}

func (w *Wording) extended(label string, extent Extent, base reckon.Total) reckon.Total {
	factors := []reckon.Total{base}
	for _, stricture := range w.Strictures {
		if stricture.Clause == Extension && stricture.Extends == extent {
			factors = append(factors, reckon.Term("Extension", extendedBy))
		}
	}
	return reckon.Product(label, factors...)
}
