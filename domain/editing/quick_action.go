package editing

import (
	"fmt"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/rules"
)

// Do carries out the record's quick action that has the label.
func Do(c *campaign.Campaign, id record.ID, label string) error {
	return c.Update(id, func(rec record.Record, view record.View) (string, error) {
		if actor, ok := rec.(rules.QuickActor); ok {
			for _, offered := range actor.QuickActions() {
				if offered.Label == label {
					offered.Do(view)
					return fmt.Sprintf("%s: %s", rec.Head().Name, label), nil
				}
			}
		}
		return "", fmt.Errorf("%q no longer applies to %s", label, rec.Head().Name)
	})
}
