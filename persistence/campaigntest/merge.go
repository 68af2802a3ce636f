package campaigntest

import (
	"errors"
	"path/filepath"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/merging"
)

// Copy copies the campaign's file, as a GM does for another computer. The copy's new records get other ids.
func (s *Saga) Copy(name string) *Saga {
	path := filepath.Join(s.tb.TempDir(), name+campaign.Extension)
	require.NoError(s.tb, copyFile(s.Path, path))
	return tableAt(s.tb, filesNumbering(name), path, campaign.Files.Open)
}

// PreviewMerge works out the merge of the campaign at a path.
func (s *Saga) PreviewMerge(path string, ruling merging.Ruling) (*merging.Merge, error) {
	other, err := merging.Open(s.Files, path)
	if err != nil {
		return nil, err
	}
	merge, err := merging.Preview(s.Campaign, other, Task(), ruling)
	return merge, errors.Join(err, other.Close())
}

// Merge brings another copy's changes in. With no ruling there must be no conflict.
func (s *Saga) Merge(other *Saga, ruling merging.Ruling) *merging.Merge {
	s.tb.Helper()
	merge, err := s.PreviewMerge(other.Path, ruling)
	require.NoError(s.tb, err)
	require.NoError(s.tb, merge.Commit(Task()), merge.Conflicts)
	return merge
}
