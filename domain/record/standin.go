package record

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
