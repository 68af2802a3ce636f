package merging

import (
	"errors"
	"fmt"
	"path/filepath"

	"khatam/domain/campaign"
)

// Copy is another copy of a campaign, open only to be read.
type Copy struct {
	*campaign.Campaign
	// Name is what the GM knows it by.
	Name string
}

// Open opens another copy. Its file is never written, even if an earlier Khatam made it.
func Open(files campaign.Files, path string) (*Copy, error) {
	store, err := files.FileStore.Borrow(path)
	if err != nil {
		return nil, err
	}
	opened := files.CampaignIn(store)
	if _, err := opened.Settings(); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), store.Close())
	}
	return &Copy{opened, filepath.Base(path)}, nil
}

// UnrelatedError means that a file is another campaign, and not a copy of this one.
type UnrelatedError struct{ Name string }

func (e *UnrelatedError) Error() string {
	return e.Name + " is another campaign, and not a copy of this one. " +
		"To bring its records in, export it as JSON and use Import"
}

// HasNews reports whether a file is a copy of a campaign, with changes that the campaign lacks.
func HasNews(files campaign.Files, c *campaign.Campaign, path string) bool {
	other, err := Open(files, path)
	if err != nil {
		return false // what cannot be read cannot be offered
	}
	family, err := familyOf(c, other)
	return errors.Join(err, other.Close()) == nil && family.hasNews()
}
