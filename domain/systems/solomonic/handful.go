package solomonic

import (
	"fmt"
	"slices"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// Pawns is some vis of one Art.
type Pawns struct {
	Form  Form
	Pawns int
}

// Default makes a new row a pawn of Vim.
func (p *Pawns) Default() { p.Form, p.Pawns = Vim, 1 }

// Fields describes the pawns.
func (p *Pawns) Fields() []record.Field {
	return []record.Field{record.OneOf("art", "Art", &p.Form, visOptions), record.Int("pawns", "Pawns", &p.Pawns, 0, 200)}
}

// handful is vis of several Arts.
type handful []Pawns

func (h *handful) field(key, label string) record.Field {
	return record.Rows(key, label, "vis", (*[]Pawns)(h)).ByName().AtMost(len(visForms))
}

func (h handful) count() (pawns int) {
	for _, some := range h {
		pawns += some.Pawns
	}
	return pawns
}

func (h handful) of(form Form) (pawns int) {
	for _, some := range h {
		if some.Form == form {
			pawns += some.Pawns
		}
	}
	return pawns
}

func (h handful) only(wanted func(Form) bool) handful {
	return slices.DeleteFunc(slices.Clone(h), func(p Pawns) bool { return p.Pawns == 0 || !wanted(p.Form) })
}

func (h handful) String() string {
	var words []string
	for _, form := range visForms {
		if pawns := h.of(form); pawns > 0 {
			words = append(words, fmt.Sprintf("%d %s", pawns, form))
		}
	}
	return sheet.Listed(words)
}
