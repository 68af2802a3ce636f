package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/record"
)

// Check reads the whole campaign and lists what is wrong with it. It changes nothing.
func (c *Campaign) Check() (records int, faults []string, err error) {
	if faults, err = c.store.Verify(); err != nil {
		return 0, nil, err
	}
	rows, err := c.store.List(Query{})
	if err != nil {
		return 0, nil, err
	}
	listed := make(map[record.ID]Row, len(rows))
	for _, row := range rows {
		listed[row.ID] = row
	}
	view := c.View()
	err = c.store.Each(func(stored Stored) error {
		records++
		rec, err := c.Catalog.decode(stored)
		if err != nil {
			faults = append(faults, fmt.Sprintf("%s: %v", cmp.Or(listed[stored.ID].Name, "a record with no name"), err))
			return nil
		}
		subject := fmt.Sprintf("%s (%s %s)", rec.Head().Name, stored.Kind, stored.ID)
		for _, problem := range record.Validate(rec, view) {
			faults = append(faults, fmt.Sprintf("%s: %v", subject, problem))
		}
		if index, row := indexOf(rec), listed[stored.ID]; row.Name != index.Name || row.Hidden != index.Hidden {
			faults = append(faults, subject+": its row in the lists is out of date")
		}
		if slices.ContainsFunc(record.Pictures(rec), func(hash record.Hash) bool { return hashOf(view.Picture(hash)) != hash }) {
			faults = append(faults, subject+": its picture is damaged")
		}
		return nil
	})
	return records, faults, err
}
