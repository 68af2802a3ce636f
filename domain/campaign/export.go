package campaign

import (
	"encoding/json"
	"io"
	"slices"

	"khatam/domain/record"
)

// ExportFormat is the version of the JSON export.
const ExportFormat = 1

// export has no revisions, clock times or history, so that the same contents are the same bytes.
type export struct {
	Khatam   int                    `json:"khatam"`
	Records  []json.RawMessage      `json:"records"`
	Pictures map[record.Hash][]byte `json:"pictures"`
}

// Export writes the records of the kinds, or all of them, as JSON sorted by id.
func (c *Campaign) Export(out io.Writer, kinds ...string) error {
	all := export{Khatam: ExportFormat, Records: []json.RawMessage{}, Pictures: map[record.Hash][]byte{}}
	var pictures []record.Hash
	err := c.store.Each(func(stored Stored) error {
		if len(kinds) > 0 && !slices.Contains(kinds, stored.Kind) {
			return nil
		}
		rec, err := c.Catalog.unseal(stored)
		if err != nil {
			return err
		}
		flat, err := record.EncodeFields(append([]record.Field{
			record.Kept("id", "", &stored.ID), record.Kept("kind", "", &stored.Kind), record.Kept("format", "", new(rec.Head().Kind.Format())),
		}, record.FieldsOf(rec)...))
		all.Records = append(all.Records, flat)
		pictures = append(pictures, record.Pictures(rec)...)
		return err
	})
	if err != nil {
		return err
	}
	for _, hash := range pictures {
		if all.Pictures[hash], err = c.store.Attachment(hash); err != nil {
			return err
		}
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(all)
}
