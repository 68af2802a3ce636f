package record

import (
	"slices"

	"khatam/domain/calendar"
)

// Entry is a row of a ledger.
type Entry interface {
	Form
	// Correct turns the entry into part of a correction: as it is, or with a sign of −1 reversed.
	Correct(sign int, words string, date calendar.Date)
}

// rows carries the rows that a change dropped, added or altered. Rows with the same name are one row.
func (m *merger) rows(label string, from, to, onto List) {
	dropped, added := unmatched(from, to), unmatched(to, from)
	_, isLedger := from.Blank().(Entry)
	for _, i := range dropped {
		row := from.Row(i)
		altered := slices.IndexFunc(added, func(j int) bool { return from.sameName(row, to.Row(j)) })
		switch {
		case isLedger && m.Correction != "":
			m.insert(row, onto, onto.Len()).(Entry).Correct(-1, m.Correction, m.books.Today())
		case altered >= 0:
			m.alter(label, row, to.Row(added[altered]), onto)
			added = slices.Delete(added, altered, altered+1)
		default:
			m.drop(label, row, onto)
		}
	}
	for _, j := range added {
		switch row := to.Row(j); {
		case isLedger && m.Correction != "":
			m.insert(row, onto, onto.Len()).(Entry).Correct(1, m.Correction, m.books.Today())
		case onto.named(row) < 0 || from.named(row) >= 0:
			m.insert(row, onto, onto.place(j, to))
		case holdsLedger(row):
			m.alter(label, m.bare(row, onto), row, onto)
		case onto.holding(row) < 0 && m.wins(label, "", tell(row, m.view), tell(onto.Row(onto.named(row)), m.view)):
			m.books.Refuse(Copy(row, onto.Row(onto.named(row))))
		}
	}
}

func (m *merger) alter(label string, was, wanted Form, onto List) {
	if at := onto.nearest(was); at >= 0 {
		m.form(label+", "+Words(was.Fields()[0], m.view)+", ", was, wanted, onto.Row(at))
	} else if m.wins(label, tell(was, m.view), tell(wanted, m.view), "removed since") && !m.Adding {
		m.insert(wanted, onto, onto.Len())
	}
}

func (m *merger) drop(label string, row Form, onto List) {
	switch at := onto.nearest(row); {
	case at < 0:
		m.wins(label, tell(row, m.view), "", "changed or removed since")
	case Alike(row, onto.Row(at)):
		onto.Remove(at)
	case holdsLedger(row):
		m.alter(label, row, m.bare(row, onto), onto)
	case m.wins(label, tell(row, m.view), "", tell(onto.Row(at), m.view)):
		onto.Remove(at)
	}
}

// place is where a row goes: after the one that it stood after, or else last.
func (l List) place(at int, among List) int {
	if at == 0 && among.Len() > 1 {
		return 0
	}
	if at > 0 && at < among.Len()-1 {
		if before := l.nearest(among.Row(at - 1)); before >= 0 {
			return before + 1
		}
	}
	return l.Len()
}

func (m *merger) insert(row Form, onto List, at int) Form {
	m.books.Refuse(Copy(row, onto.Add()))
	i := onto.Len() - 1
	for ; i > at; i-- {
		onto.Swap(i, i-1)
	}
	return onto.Row(i)
}

// bare is a row with only its name.
func (m *merger) bare(row Form, list List) Form {
	blank := list.Blank()
	m.books.Refuse(CopyValue(row.Fields()[0].Value, blank.Fields()[0].Value))
	return blank
}

func holdsLedger(row Form) bool {
	return slices.ContainsFunc(row.Fields(), func(field Field) bool {
		list, isList := field.Value.(List)
		if isList {
			_, isList = list.Blank().(Entry)
		}
		return isList
	})
}

// unmatched lists the rows of one list that the other lacks. Like rows count as often as they stand.
func unmatched(list, other List) (rows []int) {
	spare := map[string]int{}
	for i := range other.Len() {
		body, _ := Encode(other.Row(i)) // a row that cannot be written cannot have been stored
		spare[string(body)]++
	}
	for i := range list.Len() {
		body, _ := Encode(list.Row(i))
		if spare[string(body)]--; spare[string(body)] < 0 {
			rows = append(rows, i)
		}
	}
	return rows
}

// sameName reports whether two rows are about one thing. Only a first field that must be filled names a row.
func (l List) sameName(a, b Form) bool {
	_, isLedger := a.(Entry)
	name := a.Fields()[0]
	return !isLedger && (name.Required || l.Keyed) && Same(name.Value, b.Fields()[0].Value)
}

func (l List) named(row Form) int {
	return l.last(func(other Form) bool { return l.sameName(row, other) })
}

func (l List) holding(row Form) int {
	return l.last(func(other Form) bool { return Alike(row, other) })
}

// nearest finds a row as it is, or else by its name.
func (l List) nearest(row Form) int {
	if at := l.holding(row); at >= 0 {
		return at
	}
	return l.named(row)
}

func (l List) last(matches func(Form) bool) int {
	i := l.Len() - 1
	for i >= 0 && !matches(l.Row(i)) {
		i--
	}
	return i
}
