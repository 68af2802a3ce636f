package campaign

import (
	"cmp"

	"khatam/domain/record"
	"khatam/domain/transfer"
)

// Bulky reports whether a change touched so many records that reading or undoing it takes a wait.
func (c *Campaign) Bulky(changeset int64) bool {
	count, err := c.store.CountChanges(changeset)
	return err == nil && count > storedAtOnce
}

// On gives the campaign with its writes reporting to an errand, which can cancel them whole.
func (c *Campaign) On(errand transfer.Errand) *Campaign {
	return &Campaign{c.World, &holding{Store: errandStore{c.store, errand}}, c.decoded, c.starters}
}

type errandStore struct {
	Store
	errand transfer.Errand
}

func (s errandStore) Write(work func(Writer) error) error {
	return s.Store.Write(func(w Writer) error { return cmp.Or(work(errandWriter{w, s.errand}), s.errand.Err()) })
}

type errandWriter struct {
	Writer
	errand transfer.Errand
}

func (w errandWriter) PutAll(filings []Filing) error {
	return inSteps(w.errand, "Saving", filings, w.Writer.PutAll)
}

func (w errandWriter) Remove(ids ...record.ID) error {
	return inSteps(w.errand, "Removing", ids, func(some []record.ID) error { return w.Writer.Remove(some...) })
}

// storedAtOnce is how many records are stored between two reports of progress.
const storedAtOnce = 1000

func inSteps[T any](errand transfer.Errand, stage string, all []T, step func([]T) error) (err error) {
	for done := 0; done < len(all) && err == nil; done += storedAtOnce {
		if err = errand.At(stage, done, len(all)); err == nil {
			err = step(all[done:min(done+storedAtOnce, len(all))])
		}
	}
	return err
}
