package record

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"

	"github.com/huandu/go-clone"
)

// Encode writes a form as a JSON object with its keys in the order of its fields.
func Encode(form Form) (json.RawMessage, error) { return EncodeFields(FieldsOf(form)) }

// EncodeFields writes fields as a JSON object.
func EncodeFields(fields []Field) (json.RawMessage, error) {
	out := []byte{'{'}
	for i, field := range fields {
		value, err := field.Value.MarshalJSON()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", field.Key, err)
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = append(append(strconv.AppendQuote(out, field.Key), ':'), value...)
	}
	return append(out, '}'), nil
}

// Decode fills a form from what Encode wrote. A field that the body lacks keeps its value.
func Decode(data json.RawMessage, form Form) error {
	var body map[string]json.RawMessage
	if err := json.Unmarshal(data, &body); err != nil {
		return err
	}
	return fill(body, form)
}

func fill(body map[string]json.RawMessage, form Form) error {
	for _, field := range FieldsOf(form) {
		if value, present := body[field.Key]; present {
			if err := field.Value.UnmarshalJSON(value); err != nil {
				return fmt.Errorf("%s: %w", field.Key, err)
			}
			delete(body, field.Key)
		}
	}
	for key := range body {
		// Reading on would lose the value at the next save.
		return fmt.Errorf("there is no field %q", key)
	}
	return nil
}

// Read decodes a stored body, first bringing it up from the format that it was written in.
func (k *Kind) Read(id ID, format int, data json.RawMessage) (Record, error) {
	if format < 1 || format > k.Format() {
		return nil, fmt.Errorf("it is in format %d, and this Khatam reads a %s up to format %d", format, k.Key, k.Format())
	}
	var body map[string]json.RawMessage
	if err := json.Unmarshal(data, &body); err != nil {
		return nil, err
	}
	for _, upgrade := range k.Upgrades[format-1:] {
		if err := upgrade(body); err != nil {
			return nil, err
		}
	}
	rec := k.New()
	rec.Head().ID = id
	return rec, fill(body, rec)
}

func init() { clone.MarkAsOpaquePointer(reflect.TypeFor[*Kind]()) }

// Clone copies a record, so that the copy can be edited.
func Clone(rec Record) Record { return clone.Clone(rec).(Record) }

func copyValue(from, to Value) error {
	data, err := from.MarshalJSON()
	if err != nil {
		return err
	}
	return to.UnmarshalJSON(data)
}

// Copy gives a form the values of another with the same fields.
func Copy(from, to Form) error { return copyValue(Group{Form: from}, Group{Form: to}) }

// Same reports whether two values would be stored alike.
func Same(a, b Value) bool {
	first, errA := a.MarshalJSON()
	second, errB := b.MarshalJSON()
	return errA == nil && errB == nil && bytes.Equal(first, second)
}

// Alike reports whether two forms would be stored alike.
func Alike(a, b Form) bool { return Same(Group{Form: a}, Group{Form: b}) }
