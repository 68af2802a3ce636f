package repair

import (
	"cmp"

	"khatam/domain/backup"
	"khatam/domain/campaign"
	"khatam/domain/record"
)

// Mending is what mending did to one record.
type Mending struct {
	Record record.ID       `json:"record"`
	Name   string          `json:"name"`
	Source campaign.Source `json:"from"`
}

func (m Mending) String() string { return m.Name + " is made again from " + string(m.Source) + "." }

// NothingMended is what to tell the GM when Mend gives nothing.
const NothingMended = "No record could be made again. " +
	"Any other fault needs an edit of the record that it names, a newer Khatam or a backup."

// Mend backs the campaign up, and makes each damaged record again from the best that is left of it.
// It is no undo step, since there is nothing readable to go back to.
func Mend(f campaign.Files, c *campaign.Campaign) (mended []Mending, err error) {
	if _, err := backup.Make(f, c.Path(), campaign.BeforeMending); err != nil {
		return nil, err
	}
	err = c.Write(func(w campaign.Writer) error {
		view := c.ViewThrough(w)
		err := w.Each(func(stored campaign.Stored) error {
			if _, err := campaign.Decode(c.Catalog, stored); err != nil {
				if rec, source := view.Salvage(stored); rec != nil {
					mended = append(mended, Mending{stored.ID, rec.Head().Name, source})
					return campaign.PutUnlogged(w, rec)
				}
			}
			return nil
		})
		return cmp.Or(err, view.Err())
	})
	if err != nil {
		return nil, err
	}
	c.ForgetDamage()
	return mended, nil
}
