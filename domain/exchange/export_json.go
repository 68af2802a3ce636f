package exchange

import (
	"bytes"
	"encoding/json"
	"slices"

	"khatam/domain/campaign"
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

// json writes records sorted by id.
func (d *disclosure) json(task transfer.Task, ids []record.ID) (result ExportResult, err error) {
	all := export{Khatam: ExportFormat, NoSecrets: !d.whole, Records: []json.RawMessage{}, Pictures: map[record.Hash][]byte{}}
	// The records go straight into the file. Marshalling them with the rest would copy a whole campaign three times.
	opening, _, err := all.around()
	if err != nil {
		return result, err
	}
	file := bytes.NewBuffer(slices.Clip(opening))
	slices.Sort(ids)
	err = campaign.InSteps(task, "Writing the records", ids, func(some []record.ID) error {
		defer d.forget()
		for _, rec := range d.among(some) {
			if result.Records++; result.Records > 1 {
				file.WriteByte(',')
			}
			if err := d.writeRecord(file, rec); err != nil {
				return err
			}
			for _, hash := range record.Pictures(rec) {
				if all.Pictures[hash] == nil {
					all.Pictures[hash] = d.Picture(hash)
				}
			}
		}
		return nil
	})
	if err != nil {
		return ExportResult{}, err
	}
	_, closing, err := all.around()
	file.WriteString("\n  " + string(closing) + "\n")
	result.Content = file.Bytes()
	return result, err
}

// writeRecord leaves a withheld field out, and does not give it a value that is wrong.
func (d *disclosure) writeRecord(file *bytes.Buffer, rec record.Record) error {
	head := rec.Head()
	fields := slices.DeleteFunc(record.FieldsOf(rec), func(f record.Field) bool { return slices.Contains(d.withheld[head.ID], f.Key) })
	flat, err := record.EncodeFields(append([]record.Field{
		record.Kept("id", "", &head.ID), record.Kept("kind", "", &head.Kind.Key), record.Kept("format", "", new(head.Kind.Format())),
	}, fields...))
	if err != nil {
		return err
	}
	file.WriteString("\n    ")
	return json.Indent(file, flat, "    ", "  ")
}
