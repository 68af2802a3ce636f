package editing

import (
	"fmt"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/rules"
)

// Do carries out one of a record's deeds.
func Do(c *campaign.Campaign, id record.ID, deed string) error {
	return c.Update(id, func(rec record.Record, view record.View) (string, error) {
		if doer, ok := rec.(rules.QuickActor); ok {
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
