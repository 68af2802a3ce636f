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
	// names remembers what each link is written as, among the kinds that it may point at.
	names map[[2]string]string
}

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
	key := [2]string{string(link.Target()), strings.Join(link.Kinds, " ")}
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
	blank := list.Blank().Fields()
	var plain, objects []string
	for i := range list.Len() {
		fields := list.Row(i).Fields()
		objects = append(objects, s.object(fields, blank))
		name, told := s.text(fields[0]), 1
		item := name
		if isScored(list) {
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

// Tabulate writes records of one kind as a table. A withheld field's cell stays empty.
func Tabulate(errand Errand, kind *record.Kind, records []record.Record, view record.View, withheld map[record.ID][]string) (Table, error) {
	l, s := layoutOf(kind), scribe{view, map[[2]string]string{}}
	table := Table{Name: kind.Plural}
	var headings, defaults []string
	for i, field := range l.blank {
		_, numeric := field.Value.(record.Number)
		headings, defaults, table.Numeric = append(headings, l.heading(i)), append(defaults, s.text(field.Field)), append(table.Numeric, numeric)
	}
	table.Rows = []Row{{Cells: append(headings, kindHeading, idHeading)}}
	for n, rec := range records {
		if err := errand.At("Laying out "+strings.ToLower(kind.Plural), n, len(records)); err != nil {
			return Table{}, err
		}
		cells := make([]string, len(l.blank), len(l.blank)+2)
		for i, field := range leavesOf(rec) {
			top, _, _ := strings.Cut(string(field.path), ".")
			switch text := s.text(field.Field); {
			case slices.Contains(withheld[rec.Head().ID], top), IsKept(field.Field) && text == defaults[i]:
			case text == "" && defaults[i] != "":
				cells[i] = cleared
			default:
				cells[i] = quoted(text)
			}
		}
		table.Rows = append(table.Rows, Row{Cells: append(cells, kind.Key, string(rec.Head().ID))})
	}
	return table, nil
}
