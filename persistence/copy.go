package persistence

import (
	"context"
	"errors"
	"sync"

	"khatam/domain/campaign"
)

// CopyTo writes the campaign to a new file. If its own has been overwritten, it copies the version that was kept.
func (s *store) CopyTo(path string) error {
	trouble, troubled := errors.AsType[*campaign.FileError](s.Reachable())
	if !troubled || trouble.Kept == "" {
		return s.copyTo(context.Background(), path)
	}
	kept, err := admit(trouble.Kept, reading)
	if err != nil {
		return err
	}
	return errors.Join(kept.copyTo(context.Background(), path), kept.Close())
}

func (r reader) vacuumInto(ctx context.Context, path string) error {
	return r.db.WithContext(ctx).Exec("VACUUM INTO ?", path).Error
}

func (s *store) copyTo(ctx context.Context, path string) error {
	return blameCopy(build(path, func(building string) error { return s.vacuumInto(ctx, building) }), path)
}

// blameCopy names the copy in a failure to write, since only the copy is written to.
func blameCopy(err error, path string) error {
	trouble, troubled := errors.AsType[*campaign.FileError](err)
	if troubled && trouble.Trouble != campaign.Corrupt && trouble.Trouble != campaign.Locked {
		trouble.Path = path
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
