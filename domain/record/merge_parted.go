package record

import "slices"

// Dispute is a clash between two copies of a campaign. Its texts are whole.
type Dispute struct {
	Clash
	// Twin marks a row that both copies have added. It may be one event entered twice, or two events.
	Twin bool
	// Joinable marks a text of several lines, which can keep the lines of both.
	Joinable bool
}

// Settlement decides a Dispute.
type Settlement int

// The settlements. Any but KeepBoth keeps a twin once.
const (
	KeepOwn Settlement = iota
	TakeChange
	KeepBoth
	// KeepEarlier restores what was there before either copy changed it.
	KeepEarlier
)

func (m *merger) dispute(label, from, to, now string) Dispute {
	return Dispute{Clash: Clash{m.head.ID, m.head.Name, label, from, to, now}}
}

// disputeValue settles a field that two copies have changed differently.
func (m *merger) disputeValue(label string, was, wanted, now Field) {
	if wanted.Label == "" { // the app's own bookkeeping, which no GM could judge
		return
	}
	words := func(field Field) string {
		if _, typed := field.Value.(Scalar); typed {
			return Words(field, m.view)
		}
		return "as Khatam wrote it in this version"
	}
	dispute := m.dispute(label, words(was), words(wanted), words(now))
	text, isText := now.Value.(Text)
	dispute.Joinable = isText && text.Long
	switch settlement := m.Settle(dispute); {
	case settlement == TakeChange:
		m.books.Refuse(CopyValue(wanted.Value, now.Value))
	case settlement == KeepEarlier:
		m.books.Refuse(CopyValue(was.Value, now.Value))
	case settlement == KeepBoth && dispute.Joinable:
		*text.at = Annotate(*text.at, WithoutLines(wanted.Value.(Text).Text(nil), was.Value.(Text).Text(nil)))
	}
}

// removedRow stands in a dispute for a row that one copy has removed.
const removedRow = "removed"

// partedRows merges a list that two copies have both changed. Their new rows follow the old ones.
func (m *merger) partedRows(label string, shown bool, from, to, onto List) {
	theirs, own := editsOf(from, to), editsOf(from, onto)
	var removed []int
	var appended []Form
	for i := range from.Len() {
		was, at, j := from.Row(i), own.became[i], theirs.became[i]
		switch {
		case !theirs.changed[i] || (at < 0 && j < 0):
		case at >= 0 && j >= 0:
			m.form(label+", "+Words(was.Fields()[0], m.view)+", ", was, to.Row(j), onto.Row(at))
		case !own.changed[i]:
			removed = append(removed, at)
		case j < 0:
			switch m.Settle(m.dispute(label, tell(was, m.view), removedRow, tell(onto.Row(at), m.view))) {
			case TakeChange:
				removed = append(removed, at)
			case KeepEarlier:
				m.books.Refuse(Copy(was, onto.Row(at)))
			}
		default:
			switch m.Settle(m.dispute(label, tell(was, m.view), tell(to.Row(j), m.view), removedRow)) {
			case TakeChange:
				appended = append(appended, to.Row(j))
			case KeepEarlier:
				appended = append(appended, was)
			}
		}
	}
	for _, j := range theirs.added {
		if row := to.Row(j); m.isNew(label, shown, row, onto, &own.added) {
			appended = append(appended, row)
		}
	}
	slices.Sort(removed)
	for _, at := range slices.Backward(removed) {
		onto.Remove(at)
	}
	for _, row := range appended {
		m.insert(row, onto, onto.Len())
	}
}

// isNew reports whether a row that the other copy added is not among those added here. One that is, is merged with
// its match, which then matches no other.
func (m *merger) isNew(label string, shown bool, row Form, onto List, added *[]int) bool {
	i := slices.IndexFunc(*added, func(at int) bool { return onto.sameName(row, onto.Row(at)) })
	named := i >= 0
	if !named {
		i = slices.IndexFunc(*added, func(at int) bool { return Alike(row, onto.Row(at)) })
	}
	if i < 0 {
		return true
	}
	match := onto.Row((*added)[i])
	*added = slices.Delete(*added, i, i+1)
	if named {
		if !Alike(row, match) {
			m.form(label+", "+Words(row.Fields()[0], m.view)+", ", m.bare(row, onto), row, match)
		}
		return false
	}
	_, isLedger := row.(Entry)
	twin := m.dispute(label, "", tell(row, m.view), tell(row, m.view))
	twin.Twin = true
	return (shown || isLedger) && m.Settle(twin) == KeepBoth
}

// rowEdits is what one copy has done to a list.
type rowEdits struct {
	// became gives the new place of each earlier row, or −1 if it was removed.
	became []int
	// changed marks the earlier rows that were edited or removed.
	changed []bool
	added   []int
}

func editsOf(from, to List) rowEdits {
	edits := rowEdits{became: make([]int, from.Len()), changed: make([]bool, from.Len())}
	places := map[string][]int{}
	for j := range to.Len() {
		body, _ := Encode(to.Row(j)) // a row that cannot be written cannot have been stored
		places[string(body)] = append(places[string(body)], j)
	}
	for i := range from.Len() {
		body, _ := Encode(from.Row(i))
		if like := places[string(body)]; len(like) > 0 {
			edits.became[i], places[string(body)] = like[0], like[1:]
		} else {
			edits.became[i], edits.changed[i] = -1, true
		}
	}
	for _, left := range places {
		edits.added = append(edits.added, left...)
	}
	slices.Sort(edits.added)
	edits.pair(func(i, j int) bool { return from.sameName(from.Row(i), to.Row(j)) })
	edits.pair(func(i, j int) bool { return j == edits.placeOf(i) && from.mayBeEdit(from.Row(i), to.Row(j)) })
	return edits
}

// pair takes a removed row and an added one for one edited row, where they fit.
func (e *rowEdits) pair(fit func(i, j int) bool) {
	for i, at := range e.became {
		if at >= 0 {
			continue
		}
		if k := slices.IndexFunc(e.added, func(j int) bool { return fit(i, j) }); k >= 0 {
			e.became[i] = e.added[k]
			e.added = slices.Delete(e.added, k, k+1)
		}
	}
}

// placeOf is where an earlier row would stand now: after the nearest one above it that is left.
func (e *rowEdits) placeOf(i int) int {
	for _, at := range slices.Backward(e.became[:i]) {
		if at >= 0 {
			return at + 1
		}
	}
	return 0
}

// mayBeEdit reports whether a row that took another's place is that row, edited. A ledger's entry must differ in one
// field only, and a named row only in a name that is typed.
func (l List) mayBeEdit(was, now Form) bool {
	before, differing := was.Fields(), 0
	for i, field := range now.Fields() {
		if i >= len(before) || !Same(before[i].Value, field.Value) {
			differing++
		}
	}
	_, isLedger := was.(Entry)
	_, linked := before[0].Value.(Link)
	if l.sameName(was, was) {
		return differing == 1 && !linked
	}
	return differing == 1 || (!isLedger && !linked)
}
