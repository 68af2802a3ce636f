package record

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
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

// Body is a form's JSON object, key by key.
type Body map[string]json.RawMessage

// Decode fills a form from what Encode wrote. A field that the body lacks keeps its value.
func Decode(data json.RawMessage, form Form) error {
	var body Body
	if err := json.Unmarshal(data, &body); err != nil {
		return err
	}
	return body.Fill(form)
}

// Fill uses the body up on a form.
func (b Body) Fill(form Form) error {
	for _, field := range FieldsOf(form) {
		if value, present := b[field.Key]; present {
			if err := field.Value.UnmarshalJSON(value); err != nil {
				return fmt.Errorf("%s: %w", field.Key, err)
			}
			delete(b, field.Key)
		}
	}
	if len(b) > 0 { // reading on would lose the value at the next save
		return fmt.Errorf("there is no field %q", slices.Min(slices.Collect(maps.Keys(b))))
	}
	return nil
}

// Upgrade brings a body up from the format that it was written in.
func (k *Kind) Upgrade(body Body, format int) error {
	if format < 1 || format > k.Format() {
		return fmt.Errorf("it is in format %d, and this Khatam reads a %s up to format %d", format, k.Key, k.Format())
	}
	for _, upgrade := range k.Upgrades[format-1:] {
		if err := upgrade(body); err != nil {
			return err
		}
	}
	return nil
}

// Read decodes a stored body of any format.
func (k *Kind) Read(id ID, format int, data json.RawMessage) (Record, error) {
	var body Body
	if err := json.Unmarshal(data, &body); err != nil {
		return nil, err
	}
	if err := k.Upgrade(body, format); err != nil {
		return nil, err
	}
	rec := k.New()
	rec.Head().ID = id
	return rec, body.Fill(rec)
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
