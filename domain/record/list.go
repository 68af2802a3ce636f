package record

import (
	"encoding/json/v2"
	"slices"
)

// MaxRows is the most rows that a list holds unless its field says less.
const MaxRows = 10_000

// Group is a form inside a form, such as the nine Ritual Levels.
type Group struct {
	Form Form
	// Columns is how many of its fields stand side by side.
	Columns int
}

// Grid is a field that holds a form of its own.
func Grid(key, label string, form Form, columns int) Field {
	return Field{Key: key, Label: label, Value: Group{form, columns}}
}

// List is any number of rows with the same fields.
type List struct {
	rows
	// Noun names one row: "Assistant".
	Noun string
	Max  int
	// Keyed says that a row's first field names it, so that a path can too.
	Keyed bool
}

type rows interface {
	Len() int
	Row(i int) Form
	// Blank is a row with its defaults that is in no list.
	Blank() Form
	Add() Form
	Remove(i int)
	Swap(i, j int)
}

// rowOf is a pointer to a row's struct.
type rowOf[T any] interface {
	*T
	Form
}

// Defaulter is a row whose defaults are not zero.
type Defaulter interface{ Default() }

// Rows is a field for a list.
func Rows[T any, P rowOf[T]](key, label, noun string, at *[]T) Field {
	return Field{Key: key, Label: label, Value: List{rows: slice[T, P]{at}, Noun: noun, Max: MaxRows}}
}

// AtMost limits the rows of a list field.
func (f Field) AtMost(count int) Field {
	list := f.Value.(List)
	list.Max = count
	f.Value = list
	return f
}

// ByName lets paths name a list's rows by their first field, as in "abilities.Arabic.score".
func (f Field) ByName() Field {
	list := f.Value.(List)
	list.Keyed = true
	f.Value = list
	return f
}

type slice[T any, P rowOf[T]] struct{ at *[]T }

func (s slice[T, P]) Len() int       { return len(*s.at) }
func (s slice[T, P]) Row(i int) Form { return P(&(*s.at)[i]) }
func (s slice[T, P]) Remove(i int)   { *s.at = slices.Delete(*s.at, i, i+1) }
func (s slice[T, P]) Swap(i, j int)  { (*s.at)[i], (*s.at)[j] = (*s.at)[j], (*s.at)[i] }

func (s slice[T, P]) Blank() Form {
	row := Form(P(new(T)))
	if defaulter, ok := row.(Defaulter); ok {
		defaulter.Default()
	}
	return row
}

func (s slice[T, P]) Add() Form {
	*s.at = append(*s.at, *s.Blank().(P))
	return s.Row(s.Len() - 1)
}

// Replace gives the list copies of some rows, which may be its own.
func (l List) Replace(rows []Form) error {
	groups := make([]Group, len(rows))
	for i, row := range rows {
		groups[i].Form = row
	}
	data, err := json.Marshal(groups, JSONOptions)
	if err != nil {
		return err
	}
	return DecodeValue(data, l)
}

// Clear drops every row.
func (l List) Clear() {
	for l.Len() > 0 {
		l.Remove(l.Len() - 1)
	}
}
