package record

import (
	"cmp"
	"slices"
)

// Clash is a field that has moved on since a change that is being carried over.
type Clash struct {
	Record ID     `json:"record"`
	Name   string `json:"name"`
	Label  string `json:"label"`
	// From and To are the two sides of the change, and Now what stands in the books.
	From string `json:"from"`
	To   string `json:"to"`
	Now  string `json:"now"`
}

// MergeOptions says how to carry a change over to books that have moved on.
type MergeOptions struct {
	// Adding adds a figure's difference to whatever it now is, so that figures never clash.
	Adding bool
	// Correction, if set, keeps every ledger entry and posts the differences under these words.
	Correction string
	// Prevails reports whether the change wins a clash. With nil it never does.
	Prevails func(Clash) bool
	// Settle is set where the change was made in another copy of the campaign, which may have made the same change as
	// these books have. It then decides the clashes in fields and rows, in place of Prevails.
	Settle func(Dispute) Settlement
}

// Delta is a change to some records. It holds both sides of each, and so reads nothing.
type Delta struct {
	From, To View
	IDs      []ID
}

// Sides gives a record before and after the change, with nil where it was not there.
func (d Delta) Sides(id ID) (before, after Record) {
	before, _ = d.From.Get(id)
	after, _ = d.To.Get(id)
	return before, after
}

// Between takes the change that leads from one view to another, in some records.
func Between(from, to View, ids []ID) Delta {
	hold := func(view View) View {
		held := OpenBooks(Nowhere{}, nil)
		for _, id := range ids {
			if rec, found := view.Get(id); found {
				held.Put(rec)
			}
		}
		return held
	}
	return Delta{hold(from), hold(to), ids}
}

// Delta is the change that the books hold.
func (b *Books) Delta() Delta { return Between(b.View, b, b.touched) }

// Merge makes a change in these books too, field by field and entry by entry. It gives the clashes, won or lost.
func (b *Books) Merge(delta Delta, how MergeOptions) []Clash {
	c := &merger{MergeOptions: how, books: b, view: eitherSide{b, delta.From, delta.To}}
	for _, id := range delta.IDs {
		if was, wanted := delta.Sides(id); was != nil || wanted != nil {
			c.head = cmp.Or(wanted, was).Head()
			c.record(was, wanted)
		}
	}
	return c.clashes
}

type merger struct {
	MergeOptions
	books   *Books
	view    View
	head    *Header
	clashes []Clash
}

// eitherSide names a record from whichever side of a change holds it.
type eitherSide struct {
	View
	from, to View
}

func (g eitherSide) Get(id ID) (Record, bool) {
	for _, view := range []View{g.View, g.to, g.from} {
		if rec, found := view.Get(id); found {
			return rec, true
		}
	}
	return nil, false
}

func (m *merger) wins(label, from, to, now string) bool {
	clash := Clash{m.head.ID, m.head.Name, label, brief(from), brief(to), brief(now)}
	m.clashes = append(m.clashes, clash)
	return m.Prevails != nil && m.Prevails(clash)
}

func (m *merger) record(was, wanted Record) {
	id, kind := m.head.ID, m.head.Kind
	now, exists := m.books.Get(id)
	if kind.Single && exists { // one that was never saved has its defaults
		was, wanted = cmp.Or(was, kind.New()), cmp.Or(wanted, kind.New())
	}
	switch {
	case wanted == nil:
		if exists && (Alike(was, now) || m.wins(kind.Name, "added", "deleted", "changed since")) {
			m.books.Remove(id)
		}
	case was == nil && !exists:
		m.books.Put(Clone(wanted))
	case was == nil || Alike(was, wanted):
	case !exists:
		m.wins(kind.Name, "changed", "changed back", "deleted since")
	default:
		if was.Head().Kind != kind {
			m.books.Put(AsKind(now, kind))
		}
		if onto, found := m.books.Edit[Record](id); found {
			m.form("", AsKind(was, onto.Head().Kind), AsKind(wanted, onto.Head().Kind), onto)
		}
	}
}

func (m *merger) form(within string, from, to, onto Form) {
	froms, ontos := FieldsOf(from), FieldsOf(onto)
	for i, field := range FieldsOf(to) {
		was, now, label := froms[i], ontos[i], within+field.Label
		if Same(was.Value, field.Value) {
			continue
		}
		if m.Settle != nil && Same(was.Value, now.Value) {
			m.books.Refuse(CopyValue(field.Value, now.Value))
			continue
		}
		switch value := field.Value.(type) {
		case Group:
			m.form(label+", ", was.Value.(Group).Form, value.Form, now.Value.(Group).Form)
		case List:
			if m.Settle != nil {
				m.partedRows(label, !field.Idle, was.Value.(List), value, now.Value.(List))
			} else {
				m.rows(label, was.Value.(List), value, now.Value.(List))
			}
		case Picks:
			now.Value.(Picks).merge(was.Value.(Picks).Keys(), value.Keys())
		case Number:
			m.number(label, was, field, now)
		default:
			m.value(label, was, field, now)
		}
	}
}

// merge picks what a change picked, and drops what it dropped.
func (p Picks) merge(was, wanted []string) {
	keys := without(slices.Concat(p.Keys(), without(wanted, was)), without(was, wanted))
	slices.Sort(keys)
	*p.at = slices.Compact(keys)
}

func without(keys, others []string) []string {
	return slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return slices.Contains(others, key) })
}

func (m *merger) number(label string, was, wanted, now Field) {
	onto := now.Value.(Number)
	from, to, current := was.Value.(Number).Get(), wanted.Value.(Number).Get(), onto.Get()
	switch {
	case onto.Derived:
	case m.Adding && from.Set && to.Set && current.Set:
		onto.Put(Given(max(onto.Min, min(onto.Max, current.Value+to.Value-from.Value))))
	default:
		m.value(label, was, wanted, now)
	}
}

func (m *merger) value(label string, was, wanted, now Field) {
	if Same(wanted.Value, now.Value) {
		return
	} else if m.Settle != nil {
		m.disputeValue(label, was, wanted, now)
		return
	}
	// A field that only the app writes is never a clash: its later value is kept.
	_, typed := wanted.Value.(Scalar)
	if Same(was.Value, now.Value) ||
		(typed && m.wins(label, Words(was, m.view), Words(wanted, m.view), Words(now, m.view))) {
		m.books.Refuse(CopyValue(wanted.Value, now.Value))
	}
}
