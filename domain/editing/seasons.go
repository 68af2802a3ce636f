package editing

import (
	"fmt"
	"slices"

	"khatam/domain/calc"
	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/rules"
)

// FillSeasons copies a cell's plan into slots, as one undo step.
func FillSeasons(c *campaign.Campaign, seasons *rules.Seasons, cell record.ID, slots ...rules.Slot) error {
	return c.Commit(func(tx *campaign.Transaction) (string, error) {
		for _, slot := range slots {
			if err := seasons.Copy(tx.Books, cell, slot); err != nil {
				return "", err
			}
		}
		for _, id := range slices.Clone(tx.Touched()) {
			if _, existed := tx.Stored.Get(id); !existed {
				rec, _ := tx.Get(id)
				tx.AddChronicleLine(rec)
			}
		}
		return fmt.Sprintf("Copy %s into %s", record.NameOf(tx, cell), calc.Count(len(slots), "season")), nil
	})
}
