package campaign

import (
	"fmt"

	"khatam/domain/record"
)

// QuickAction is a one-click change that a record's page offers.
type QuickAction struct {
	Label string
	Do    func(record.View)
}

// QuickActor is a record with deeds.
type QuickActor interface {
	// QuickActions lists those that make sense now, each bound to the record.
	QuickActions() []QuickAction
}

// Do carries out one of a record's deeds.
func (c *Campaign) Do(id record.ID, deed string) error {
	return c.change(id, func(rec record.Record, view record.View) (string, error) {
		if doer, ok := rec.(QuickActor); ok {
			for _, offered := range doer.QuickActions() {
				if offered.Label == deed {
					offered.Do(view)
					return fmt.Sprintf("%s: %s", rec.Head().Name, deed), nil
				}
			}
		}
		return "", fmt.Errorf("%q no longer applies to %s", deed, rec.Head().Name)
	})
}
