package campaign

import (
	"fmt"

	"khatam/domain/record"
)

// Deed is a one-click change that a record's page offers.
type Deed struct {
	Label string
	Do    func(record.View)
}

// Doer is a record with deeds.
type Doer interface {
	// Deeds lists those that make sense now, each bound to the record.
	Deeds() []Deed
}

// Do carries out one of a record's deeds.
func (c *Campaign) Do(id record.ID, deed string) error {
	return c.change(id, func(rec record.Record, view record.View) (string, error) {
		if doer, ok := rec.(Doer); ok {
			for _, offered := range doer.Deeds() {
				if offered.Label == deed {
					offered.Do(view)
					return fmt.Sprintf("%s: %s", rec.Head().Name, deed), nil
				}
			}
		}
		return "", fmt.Errorf("%q no longer applies to %s", deed, rec.Head().Name)
	})
}
