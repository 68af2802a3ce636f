package shell

import (
	"errors"
	"fmt"
	"sync"

	"fyne.io/fyne/v2"

	"khatam/domain/backup"
	"khatam/domain/campaign"
	"khatam/ui/dialogs/savefile"
	"khatam/ui/widgets"
)

// BackupMaker makes backups in the background, one at a time. It outlives a shell, because closing makes one.
type BackupMaker struct {
	Files     campaign.Files
	Scheduler *widgets.Scheduler

	running sync.WaitGroup
	lock    sync.Mutex
}

// Wait returns once no backup is being made.
func (b *BackupMaker) Wait() { b.running.Wait() }

func (b *BackupMaker) start(work func() (then func())) {
	b.running.Add(1)
	b.Scheduler.Background(func() func() {
		defer b.running.Done()
		return work()
	})
}

func (b *BackupMaker) make(path string, occasion campaign.Occasion, then func(made bool, err error)) {
	b.start(func() func() {
		b.lock.Lock()
		defer b.lock.Unlock()
		made, err := backup.Make(b.Files, path, occasion)
		if errors.Is(err, campaign.ErrGaveWay) {
			return func() {} // the change that interrupted it will have a backup of its own
		} else if err != nil {
			err = fmt.Errorf("%s could not be backed up: %w", savefile.CampaignName(path), err)
			fyne.LogError("backup", err) // the window may be gone
		}
		return func() { then(made, err) }
	})
}

// keepSpare gets the spare copy ready, so that the first change does not wait for it.
func (b *BackupMaker) keepSpare(path string) {
	b.start(func() func() {
		_ = b.Files.FileStore.KeepSpare(path) // the first change tries again
		return func() {}
	})
}
