package campaign

import (
	"cmp"

	"khatam/domain/record"
	"khatam/domain/transfer"
)

// Bulky reports whether a change touched so many records that reading or undoing it takes a wait.
func (c *Campaign) Bulky(changeset int64) bool {
	count, err := c.store.CountChanges(changeset)
	return err == nil && count > RecordsPerStep
}

// WithTask gives a campaign whose writes report their progress to a task. Cancelling the task rolls the write back.
func (c *Campaign) WithTask(task transfer.Task) *Campaign {
	return &Campaign{c.World, &draftHolder{Store: taskStore{c.store, task}}, c.cache, c.unchecked}
}

type taskStore struct {
	Store
	task transfer.Task
}

func (s taskStore) Write(work func(Writer) error) error {
	return s.Store.Write(func(w Writer) error { return cmp.Or(work(taskWriter{w, s.task}), s.task.Err()) })
}

type taskWriter struct {
	Writer
	task transfer.Task
}

func (w taskWriter) PutAll(records []IndexedRecord) error {
	return InSteps(w.task, "Saving", records, w.Writer.PutAll)
}

func (w taskWriter) Remove(ids ...record.ID) error {
	return InSteps(w.task, "Removing", ids, func(some []record.ID) error { return w.Writer.Remove(some...) })
}

// RecordsPerStep is how many records are stored between two reports of progress.
const RecordsPerStep = 1000

// InSteps calls step on chunks of RecordsPerStep, and reports progress before each. It stops at an error or when the
// task is cancelled.
func InSteps[T any](task transfer.Task, stage string, all []T, step func([]T) error) (err error) {
	for done := 0; done < len(all) && err == nil; done += RecordsPerStep {
		if err = task.Report(stage, done, len(all)); err == nil {
			err = step(all[done:min(done+RecordsPerStep, len(all))])
		}
	}
	return err
}
