package record

import "fmt"

// StandIn is a field for a figure that a linked record would otherwise give. It shows only while there
// is no record, or once something has been typed in it.
func StandIn(key, label string, at *Optional, from ID, lowest, highest float64) Field {
	return OptionalInt(key, label, at, lowest, highest).Or("0").When(from == "" || at.Set)
}

// FindOr gives the record with the id. With none it gives the kind's defaults under a name such as
// "the wizard", so that a rule reads a passer-by as it reads anyone else.
func FindOr[T Record](view View, id ID, kind *Kind, name string) T {
	rec, found := Find[T](view, id)
	if !found {
		rec = kind.New().(T)
		rec.Head().Name = name
	}
	return rec
}

// FreeName gives a name for a record that a rule adds, numbered if another record has it already.
func FreeName(view View, name string) string {
	const roomForANumber = 10
	name = Clip(name, MaxLine-roomForANumber)
	for n, free := 2, name; ; n++ {
		if id, err := view.Resolve(free); err != nil || Fold(NameOf(view, id)) != Fold(free) {
			return free
		}
		free = fmt.Sprintf("%s (%d)", name, n)
	}
}
