// Package repair finds the damage in a campaign, and makes unreadable records again.
package repair

import (
	"cmp"
	"fmt"
	"slices"

	"khatam/domain/campaign"
	"khatam/domain/picture"
	"khatam/domain/record"
)

// Check reads the whole campaign and lists what is wrong with it. It changes nothing.
func Check(c *campaign.Campaign) (records int, faults []string, err error) {
	if faults, err = c.Verify(); err != nil {
		return 0, nil, err
	}
	rows, err := c.List(campaign.Query{})
	if err != nil {
		return 0, nil, err
	}
	listed := make(map[record.ID]campaign.Row, len(rows))
	for _, row := range rows {
		listed[row.ID] = row
	}
	view := c.View()
	err = c.Reader().Each(func(stored campaign.Stored) error {
		records++
		rec, err := campaign.Decode(c.Catalog, stored)
		if err != nil {
			faults = append(faults, fmt.Sprintf("%s: %v", cmp.Or(listed[stored.ID].Name, "a record with no name"), err))
			return nil
		}
		subject := fmt.Sprintf("%s (%s %s)", rec.Head().Name, stored.Kind, stored.ID)
		for _, problem := range record.Validate(rec, view) {
			faults = append(faults, fmt.Sprintf("%s: %v", subject, problem))
		}
		if index, row := campaign.IndexOf(rec), listed[stored.ID]; row.Name != index.Name ||
			row.Hidden != index.Hidden {
			faults = append(faults, subject+": its row in the lists is out of date")
		}
		if slices.ContainsFunc(record.Pictures(rec), func(hash record.Hash) bool {
			return picture.Hash(view.Picture(hash)) != hash
		}) {
			faults = append(faults, subject+": its picture is damaged")
		}
		return nil
	})
	return records, faults, err
}
