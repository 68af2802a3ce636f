package rules

import "khatam/domain/record"

// Usable is a record that a character may study from or work in, such as a book or a laboratory.
type Usable interface {
	record.Record
	// OpenTo reports whether the character may use it, and says who holds it or where it is.
	OpenTo(view record.View, who record.ID) (where string, open bool)
}
