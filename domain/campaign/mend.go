package campaign

import (
	"cmp"

	"khatam/domain/record"
)

// Mending is what mending did to one record.
type Mending struct {
	Record record.ID `json:"record"`
	Name   string    `json:"name"`
	Source Source    `json:"from"`
}

func (m Mending) String() string { return m.Name + " is made again from " + string(m.Source) + "." }

// NothingMended is what to tell the GM when Mend gives nothing.
const NothingMended = "No record could be made again. Any other fault needs an edit of the record that it names, a newer Khatam or a backup."

// Mend backs the campaign up, and makes each damaged record again from the best that is left of it.
// It is no undo step, since there is nothing readable to go back to.
func (f Files) Mend(c *Campaign) (mended []Mending, err error) {
	if _, err := f.BackUp(c.Path(), BeforeMending); err != nil {
		return nil, err
	}
	err = c.store.Write(func(w Writer) error {
		view := viewOf(w, c.cache)
		err := w.Each(func(stored Stored) error {
			if _, err := c.Catalog.decode(stored); err != nil {
				if rec, source := view.salvage(stored); rec != nil {
					mended = append(mended, Mending{stored.ID, rec.Head().Name, source})
					return putUnlogged(w, rec)
				}
			}
			return nil
		})
		return cmp.Or(err, view.Err())
	})
	if err != nil {
		return nil, err
	}
	c.cache.damaged.Store(false)
	return mended, nil
}
