package sheet

import (
	"strings"

	"khatam/domain/calc"
)

// Workings writes totals out for paper, where nothing opens on a click. Players get no terms.
func (d Builder) Workings(totals ...calc.Total) Table {
	table := Table{Head: []string{"Total", "Is", "From"}}
	written := map[string]bool{}
	var write func(calc.Total)
	write = func(total calc.Total) {
		value, from := calc.Format(total.Value), ""
		if d.ForGM() {
			from = termsOf(total)
		}
		if line := Dotted(total.Label, value, from); !written[line] {
			written[line] = true
			table.Row(Words(total.Label), Words(value).In(Accent), Words(from).In(Faint))
		}
		if d.ForGM() {
			for _, term := range openTerms(total) {
				write(term)
			}
		}
	}
	for _, total := range totals {
		write(total)
	}
	return table
}

// openTerms finds the nearest totals inside one that take modifiers. They are those that the rules name.
func openTerms(total calc.Total) (open []calc.Total) {
	for _, term := range total.Terms {
		if term.Open && len(term.Terms) > 0 {
			open = append(open, term)
		} else {
			open = append(open, openTerms(term)...)
		}
	}
	return open
}

// termsOf names a total's terms on one line. A term that takes no modifiers, and so has no row of its
// own, has its terms in brackets.
func termsOf(total calc.Total) string {
	var terms []string
	for _, term := range total.Terms {
		text := term.Label + " " + calc.Format(term.Value)
		if len(term.Terms) > 1 && !term.Open {
			text += " (" + termsOf(term) + ")"
		}
		terms = append(terms, text)
	}
	switch {
	case total.Method == calc.Added:
		return strings.Join(terms, " + ")
	case total.Method == calc.Multiplied:
		return strings.Join(terms, " × ")
	case total.Note == "" || terms == nil:
		return total.Note + strings.Join(terms, ", ")
	}
	return total.Note + ", with " + Listed(terms)
}
