package transfer

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"slices"
	"strings"

	"khatam/domain/record"
)

// cellWriter writes fields as text that parses back to the same values.
type cellWriter struct {
	view record.View
	// names remembers what each link is written as.
	names map[linkKey]string
}

// linkKey is a link's target, and the kinds among which a name would have to find it.
type linkKey struct {
	target record.ID
	kinds  string
}

func newScribe(view record.View) cellWriter { return cellWriter{view, map[linkKey]string{}} }

func (w cellWriter) text(field record.Field) string {
	switch value := field.Value.(type) {
	case record.Link:
		return w.link(value)
	case record.Switch:
		return record.Words(field, w.view)
	case record.Choice:
		if i := value.Index(); i >= 0 {
			return option(value.Options, value.Options[i].Key)
		}
		return value.Text(w.view)
	case record.Picks:
		var picked []string
		for _, key := range value.Keys() {
			if label := option(value.Options, key); strings.Contains(label, ",") {
				picked = append(picked, key)
			} else {
				picked = append(picked, label)
			}
		}
		return strings.Join(picked, ", ")
	case record.Scalar:
		return value.Text(w.view)
	case record.List:
		return w.list(value)
	}
	stored, _ := record.EncodeValue(field.Value) // it was read from JSON
	return string(stored)
}

// option gives an option's label, unless that would read back as another.
func option(options []record.Option, key string) string {
	var read string
	label := record.LabelOf(options, key)
	if key == "" || record.OneOf("", "", &read, options).Value.(record.Choice).Parse(label, nil) != nil || read != key {
		return key
	}
	return label
}

// link gives the target's name, or its id where the name would not find it.
func (w cellWriter) link(link record.Link) string {
	key := linkKey{link.Target(), strings.Join(link.Kinds, " ")}
	if _, known := w.names[key]; !known && link.Target() != "" {
		w.names[key] = link.Text(w.view)
		if id, err := w.view.Resolve(w.names[key], link.Kinds...); err != nil || id != link.Target() {
			w.names[key] = string(link.Target())
		}
	}
	return w.names[key]
}

// list writes "Sahir; Sihr" or "Curious 3; Patient -1" where that says it all, and otherwise JSON.
func (w cellWriter) list(list record.List) string {
	blank := list.Blank().Fields()
	if items, plain := w.items(list, blank); plain {
		return strings.Join(items, "; ")
	}
	rows := make([]record.Group, list.Len())
	for i := range rows {
		rows[i] = w.object(list.Row(i).Fields(), blank)
	}
	// It holds only text, and numbers that were read from JSON.
	text, _ := json.Marshal(rows, record.JSONOptions, jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true))
	return string(text)
}

// items writes each row as a name, or a name and a score. It reports false if any row says more than that.
func (w cellWriter) items(list record.List, blank []record.Field) (items []string, plain bool) {
	scored := isScored(list)
	for i := range list.Len() {
		fields := list.Row(i).Fields()
		name, told := w.text(fields[0]), 1
		item := name
		if scored {
			item, told = name+" "+w.text(fields[1]), 2
		}
		_, scalar := fields[0].Value.(record.Scalar)
		readsBack := name != "" && !looksLikeJSON(name) && !strings.ContainsAny(name, "()") &&
			slices.Equal(splitItems(item, list), []string{item})
		if !scalar || !readsBack || !record.Alike(record.Listed(fields[told:]), record.Listed(blank[told:])) {
			return nil, false
		}
		items = append(items, item)
	}
	return items, true
}

// object holds the text of the fields that differ from a blank row's.
func (w cellWriter) object(fields, blank []record.Field) record.Group {
	var members record.Listed
	for i, field := range fields {
		if !record.Same(field.Value, blank[i].Value) {
			members = append(members, w.member(field, blank[i]))
		}
	}
	return record.Group{Form: members}
}

func (w cellWriter) member(field, blank record.Field) record.Field {
	if group, ok := field.Value.(record.Group); ok {
		inner := w.object(group.Form.Fields(), blank.Value.(record.Group).Form.Fields())
		return record.Field{Key: field.Key, Value: inner}
	}
	text := w.text(field)
	switch field.Value.(type) {
	case record.Number, record.List:
		if raw := jsontext.Value(text); raw.IsValid() {
			return record.Kept(field.Key, "", &raw)
		}
	}
	return record.Kept(field.Key, "", &text)
}
