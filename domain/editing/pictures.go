package editing

import (
	"fmt"
	"io/fs"

	"khatam/domain/campaign"
	"khatam/domain/picture"
	"khatam/domain/record"
)

// PictureFiles opens the files that typed values name. With nil, a picture must be in the campaign already.
type PictureFiles func(name string) (fs.File, error)

func (open PictureFiles) view(tx *campaign.Transaction) record.View {
	if open == nil {
		return tx
	}
	return attacher{tx, open}
}

// attacher stores pictures in the transaction of their record, so that a refused change leaves none behind.
type attacher struct {
	*campaign.Transaction
	open PictureFiles
}

var _ record.Attacher = attacher{}

func (a attacher) Attach(name string) (record.Hash, error) {
	file, err := a.open(name)
	if err != nil {
		return "", err
	}
	data, err := picture.Read(file)
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	hash := picture.Hash(data)
	return hash, a.Writer.Attach(hash, data)
}
