package persistence

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"khatam/domain/campaign"
)

// Borrow opens a campaign to read it. An older one is copied to a temporary folder and upgraded there.
func (FileStore) Borrow(path string) (campaign.Store, error) {
	s, err := admit(path, reading)
	if err != nil {
		return nil, err
	}
	outdated, err := s.outdated(migrations)
	if err == nil && !outdated {
		return s, nil
	}
	var copied campaign.Store
	if err == nil {
		copied, err = s.upgradedCopy()
	}
	if err := errors.Join(err, s.Close()); err != nil {
		return nil, fmt.Errorf("%s cannot be opened: %w", path, err)
	}
	return copied, nil
}

func (s *store) upgradedCopy() (_ campaign.Store, err error) {
	folder, err := os.MkdirTemp("", "khatam")
	if err != nil {
		return nil, err
	}
	copied := temporary{folder: folder}
	path := filepath.Join(folder, "copy"+campaign.Extension)
	if err = s.vacuumInto(context.Background(), path); err == nil {
		copied.store, err = connect(path, writing)
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(folder))
	}
	if err := copied.migrate(migrations); err != nil {
		return nil, errors.Join(err, copied.Close())
	}
	return copied, nil
}

// temporary is a store whose folder is deleted when it is closed.
type temporary struct {
	*store
	folder string
}

func (t temporary) Close() error { return errors.Join(t.store.Close(), os.RemoveAll(t.folder)) }
