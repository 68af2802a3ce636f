package persistence

import (
	"context"
	"errors"
	"sync"

	"khatam/domain/campaign"
)

// CopyTo writes the campaign to a new file.
func (s *store) CopyTo(path string) error { return s.copyTo(context.Background(), path) }

func (s *store) copyTo(ctx context.Context, path string) error {
	err := build(path, func(building string) error { return s.db.WithContext(ctx).Exec("VACUUM INTO ?", building).Error })
	if trouble, troubled := errors.AsType[*campaign.FileError](err); troubled && trouble.Trouble != campaign.Corrupt && trouble.Trouble != campaign.Locked {
		trouble.Path = path // only the copy is written to
	}
	return err
}

// copying is this program's backups that are under way. SQLite makes a write wait for every reader,
// which takes seconds on a large file, so a write stops them first.
var copying = copies{stops: map[*context.CancelFunc]string{}}

type copies struct {
	lock  sync.Mutex
	stops map[*context.CancelFunc]string
}

func (c *copies) begin(path string) (ctx context.Context, done func()) {
	ctx, stop := context.WithCancel(context.Background())
	c.lock.Lock()
	defer c.lock.Unlock()
	c.stops[&stop] = path
	return ctx, func() {
		c.lock.Lock()
		defer c.lock.Unlock()
		delete(c.stops, &stop)
		stop()
	}
}

func (c *copies) giveWay(path string) {
	c.lock.Lock()
	defer c.lock.Unlock()
	for stop, copied := range c.stops {
		if copied == path {
			(*stop)()
		}
	}
}
