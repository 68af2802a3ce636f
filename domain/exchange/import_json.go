package exchange

import (
	"cmp"
	"encoding/json"
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"maps"
	"slices"

	"khatam/domain/picture"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/transfer"
)

// readExport adds the records of Khatam's own JSON to a batch, and reports whether the document is that.
func readExport(c *rules.Catalog, into *transfer.Batch, where string, document jsontext.Value) (bool, error) {
	var file export[[]jsontext.Value]
	err := json.Unmarshal(document, &file)
	switch mistyped, _ := errors.AsType[*json.UnmarshalTypeError](err); {
	case mistyped != nil && mistyped.Field == "khatam":
		return true, errors.New(`the export is damaged: "khatam" must be its format, as a whole number`)
	case file.Khatam == 0:
		return false, nil
	case file.Khatam < 0 || file.Khatam > newestFormat:
		return true, fmt.Errorf("it is in export format %d, which needs a newer Khatam", file.Khatam)
	case err != nil:
		return true, fmt.Errorf("the export is damaged: %w", err)
	case len(file.Records)+len(file.Prepared) > transfer.MaxRows:
		return true, fmt.Errorf("it is over the limit of %d records", transfer.MaxRows)
	}
	for hash, data := range file.Pictures {
		if picture.Hash(data) != hash {
			return true, fmt.Errorf("the picture %s is damaged", record.Clip(string(hash), 12))
		} else if err := picture.Check(data); err != nil {
			return true, err
		}
	}
	maps.Copy(into.Pictures, file.Pictures)
	into.HiddenNames = append(into.HiddenNames, file.PastNames...)
	if file.NoSecrets {
		into.Notices = append(into.Notices, where+" was exported without its secrets. "+
			"In a new record they are not known, and one that is here keeps its own.")
	}
	for i, flat := range file.Records {
		incoming, err := incomingOf(c, flat, file.NoSecrets)
		if err != nil {
			return true, fmt.Errorf("record %d: %w", i+1, err)
		}
		incoming.Where, incoming.WithSecrets = fmt.Sprintf("%s, record %d", where, i+1), !file.NoSecrets
		into.Records = append(into.Records, incoming)
	}
	for i, prepared := range file.Prepared {
		prepared.Where = fmt.Sprintf("%s, prepared ritual %d", where, i+1)
		into.Prepared = append(into.Prepared, prepared)
	}
	return true, nil
}

func incomingOf(c *rules.Catalog, flat jsontext.Value, noSecrets bool) (transfer.Incoming, error) {
	var head struct {
		ID         record.ID
		Kind, Name string
		Format     int
	}
	if json.Unmarshal(flat, &head) != nil || head.Kind == "" {
		return transfer.Incoming{}, errors.New("a record is an object with a kind, and with text for its id and name")
	}
	kind, err := c.Kind(head.Kind)
	if err != nil {
		return transfer.Incoming{},
			fmt.Errorf("this Khatam has no kind %q, so the file may need a newer one", head.Kind)
	}
	// One with no id was written by hand, and is completed as a typed one is.
	return transfer.Incoming{
		Kind:     kind,
		ID:       head.ID,
		Name:     head.Name,
		Finished: head.ID != "",
		Fill: func(rec record.Record, filling *transfer.Filling) error {
			upgraded, err := kind.Upgraded(flat, cmp.Or(head.Format, kind.Format()))
			if err != nil {
				return err
			}
			err = record.Decode(upgraded, append(identityFields(rec), record.FieldsOf(rec)...))
			if noSecrets && filling.Fresh && rec.Head().Unknown == nil { // Khatam 0.1 did not list them
				for _, field := range rec.Fields() {
					if field.Secret && field.HasDefault() && !rec.Head().Knows("", field.Key) {
						rec.Head().Unknown = append(rec.Head().Unknown, field.Key)
					}
				}
				slices.Sort(rec.Head().Unknown)
			}
			return err
		},
	}, nil
}
