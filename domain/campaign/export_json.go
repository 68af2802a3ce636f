package campaign

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"khatam/domain/record"
	"khatam/domain/transfer"
)

// ExportFormat is the version of the JSON export.
const ExportFormat = 1

// export has no revisions, clock times or history, so that the same contents are the same bytes.
type export struct {
	Khatam    int                    `json:"khatam"`
	NoSecrets bool                   `json:"without-secrets,omitempty"`
	Records   []json.RawMessage      `json:"records"`
	Pictures  map[record.Hash][]byte `json:"pictures"`
}

// around writes what comes before an export's records and after them.
func (e export) around() (opening, closing []byte, err error) {
	whole, err := json.MarshalIndent(e, "", "  ")
	at := max(0, bytes.IndexByte(whole, ']'))
	return whole[:at], whole[at:], err
}

// json writes records sorted by id. A withheld field is absent, and not given a value that is wrong.
func (d *disclosure) json(errand transfer.Errand, records []record.Record) ([]byte, error) {
	all := export{Khatam: ExportFormat, NoSecrets: !d.whole, Records: []json.RawMessage{}, Pictures: map[record.Hash][]byte{}}
	// The records go straight into the file. Marshalling them with the rest would copy a whole campaign three times.
	var file bytes.Buffer
	opening, _, err := all.around()
	if err != nil {
		return nil, err
	}
	file.Write(opening)
	slices.SortFunc(records, func(a, b record.Record) int { return cmp.Compare(a.Head().ID, b.Head().ID) })
	for i, rec := range records {
		head := rec.Head()
		fields := slices.DeleteFunc(record.FieldsOf(rec), func(f record.Field) bool { return slices.Contains(d.withheld[head.ID], f.Key) })
		flat, err := record.EncodeFields(append([]record.Field{
			record.Kept("id", "", &head.ID), record.Kept("kind", "", &head.Kind.Key), record.Kept("format", "", new(head.Kind.Format())),
		}, fields...))
		if err := cmp.Or(err, errand.At("Writing the records", i, len(records))); err != nil {
			return nil, err
		}
		if i > 0 {
			file.WriteByte(',')
		}
		file.WriteString("\n    ")
		if err := json.Indent(&file, flat, "    ", "  "); err != nil {
			return nil, err
		}
		for _, hash := range record.Pictures(rec) {
			if all.Pictures[hash] == nil {
				all.Pictures[hash] = d.Picture(hash)
			}
		}
	}
	_, closing, err := all.around()
	file.WriteString("\n  " + string(closing) + "\n")
	return file.Bytes(), err
}
