package transfer

import (
	"encoding/json"
	"slices"
	"strings"

	"khatam/domain/record"
)

// scribe writes fields as text that types back into them.
type scribe struct {
	view record.View
	// names remembers what each link is written as.
	names map[linkKey]string
}

// linkKey is a link's target, and the kinds among which a name would have to find it.
type linkKey struct {
	target record.ID
	kinds  string
}

func newScribe(view record.View) scribe { return scribe{view, map[linkKey]string{}} }

func (s scribe) text(field record.Field) string {
	switch value := field.Value.(type) {
	case record.Link:
		return s.link(value)
	case record.Switch:
		return record.Words(field, s.view)
	case record.Choice:
		if i := value.Index(); i >= 0 {
			return option(value.Options, value.Options[i].Key)
		}
		return value.Text(s.view)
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
		return value.Text(s.view)
	case record.List:
		return s.list(value)
	}
	stored, _ := field.Value.MarshalJSON() // it was read from JSON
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
func (s scribe) link(link record.Link) string {
	key := linkKey{link.Target(), strings.Join(link.Kinds, " ")}
	if _, known := s.names[key]; !known && link.Target() != "" {
		s.names[key] = link.Text(s.view)
		if id, err := s.view.Resolve(s.names[key], link.Kinds...); err != nil || id != link.Target() {
			s.names[key] = string(link.Target())
		}
	}
	return s.names[key]
}

// list writes "Sahir; Sihr" or "Curious 3; Patient -1" where that says it all, and otherwise JSON.
func (s scribe) list(list record.List) string {
	blank, scored := list.Blank().Fields(), isScored(list)
	var plain, objects []string
	for i := range list.Len() {
		fields := list.Row(i).Fields()
		objects = append(objects, s.object(fields, blank))
		name, told := s.text(fields[0]), 1
		item := name
		if scored {
			item, told = name+" "+s.text(fields[1]), 2
		}
		_, scalar := fields[0].Value.(record.Scalar)
		if scalar && name != "" && !looksLikeJSON(name) && slices.Equal(splitItems(item, list), []string{item}) && !strings.ContainsAny(name, "()") &&
			record.Alike(record.Listed(fields[told:]), record.Listed(blank[told:])) {
			plain = append(plain, item)
		}
	}
	if len(plain) == len(objects) {
		return strings.Join(plain, "; ")
	}
	return "[" + strings.Join(objects, ", ") + "]"
}

// object writes the fields that differ from a blank row's.
func (s scribe) object(fields, blank []record.Field) string {
	var pairs []string
	for i, field := range fields {
		if record.Same(field.Value, blank[i].Value) {
			continue
		}
		var text string
		switch value := field.Value.(type) {
		case record.Group:
			text = s.object(value.Form.Fields(), blank[i].Value.(record.Group).Form.Fields())
		case record.Number, record.List:
			if text = s.text(field); !json.Valid([]byte(text)) {
				text = jsonString(text)
			}
		default:
			text = jsonString(s.text(field))
		}
		pairs = append(pairs, jsonString(field.Key)+": "+text)
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}

func jsonString(text string) string {
	quoted, _ := json.Marshal(text) // a string always can be
	return string(quoted)
}
