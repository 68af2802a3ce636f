package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"khatam/domain/calendar"
	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/domain/record"
	"khatam/domain/rules"
)

// merged is the campaign as an import would leave it. Books would do as much, but it searches its
// changes one by one, and an import has them by the ten thousand.
type merged struct {
	*campaign.View
	records  map[record.ID]record.Record
	byKind   map[string][]record.ID
	pictures map[record.Hash][]byte
	// names are those that the sources use, and moved the ids of theirs that now lead to another record.
	names map[string][]*candidate
	moved map[record.ID]record.ID
	known map[[2]string]record.ID

	// These are built when they are first asked for, and dropped when a record changes.
	ranks  map[[2]string][]ranked
	linked map[string]map[record.ID][]record.Record
	stood  map[span][]record.Record
}

type ranked struct {
	rank float64
	rec  record.Record
}

type span struct {
	kind, key       string
	lowest, highest float64
}

func merging(view *campaign.View, pictures map[record.Hash][]byte) *merged {
	return &merged{
		View: view, pictures: pictures, records: map[record.ID]record.Record{}, byKind: map[string][]record.ID{},
		names: map[string][]*candidate{}, moved: map[record.ID]record.ID{}, known: map[[2]string]record.ID{},
		ranks:  map[[2]string][]ranked{},
		linked: map[string]map[record.ID][]record.Record{},
		stood:  map[span][]record.Record{},
	}
}

// expect lets links find an arrival before it is filled in.
func (m *merged) expect(e *candidate) {
	if name := record.Fold(e.Name); name != "" && e.namesakes == 0 {
		m.names[name] = append(m.names[name], e)
	}
	if e.ID != "" && e.ID != e.id {
		m.moved[e.ID] = e.id
	}
	if e.fresh() {
		stand := e.Kind.New()
		stand.Head().ID, stand.Head().Name = e.id, e.Name
		m.put(stand)
	}
}

func (m *merged) put(rec record.Record) {
	head := rec.Head()
	if m.records[head.ID] == nil {
		m.byKind[head.Kind.Key] = append(m.byKind[head.Kind.Key], head.ID)
	}
	m.records[head.ID] = rec
	m.forget()
}

func (m *merged) forget() {
	clear(m.ranks)
	clear(m.linked)
}

// Get prefers what arrives.
func (m *merged) Get(id record.ID) (record.Record, bool) {
	if rec := m.records[id]; rec != nil {
		return rec, true
	}
	return m.View.Get(id)
}

// Resolve prefers what arrives, under the name or id that its source gave it.
func (m *merged) Resolve(name string, kinds ...string) (record.ID, error) {
	suits := func(kind *record.Kind) bool { return len(kinds) == 0 || slices.Contains(kinds, kind.Key) }
	name = strings.TrimSpace(name)
	id := cmp.Or(m.moved[record.ID(name)], record.ID(name))
	if rec := cmp.Or(m.records[id], m.Loaded(id)); rec != nil && suits(rec.Head().Kind) {
		return id, nil
	}
	found := slices.DeleteFunc(slices.Clone(m.names[record.Fold(name)]), func(e *candidate) bool {
		return !suits(e.Kind)
	})
	found = campaign.Prefer(found, func(e *candidate) bool { return e.Kind != chronicle.Kind && !e.Kind.Single })
	if found = campaign.Prefer(found, func(e *candidate) bool { return e.Name == name }); len(found) == 1 {
		return found[0].id, nil
	} else if len(found) > 1 {
		return "", record.NamesakesError{
			Message: fmt.Sprintf("%d of the records that arrive are named %q", len(found), name),
		}
	}
	key := [2]string{name, strings.Join(kinds, " ")}
	var err error
	if m.known[key] == "" {
		m.known[key], err = m.View.Resolve(name, kinds...)
	}
	return m.known[key], err
}

func (m *merged) unchanged(records []record.Record) []record.Record {
	return slices.DeleteFunc(slices.Clone(records), func(rec record.Record) bool {
		return m.records[rec.Head().ID] != nil
	})
}

// Linking adds the arrivals that link to a record.
func (m *merged) Linking(target record.ID, kind string) []record.Record {
	if m.linked[kind] == nil {
		m.linked[kind] = map[record.ID][]record.Record{}
		for _, id := range m.byKind[kind] {
			targets, _ := record.Targets(m.records[id])
			for _, to := range targets {
				m.linked[kind][to] = append(m.linked[kind][to], m.records[id])
			}
		}
	}
	return slices.SortedFunc(
		slices.Values(append(m.unchanged(m.View.Linking(target, kind)), m.linked[kind][target]...)), record.ByName,
	)
}

// Having gives the campaign's records within the limits, and after them the arrivals.
func (m *merged) Having(kind, key string, lowest, highest float64) []record.Record {
	ranks, built := m.ranks[[2]string{kind, key}]
	if !built {
		for _, id := range m.byKind[kind] {
			field, _ := record.Lookup(m.records[id].Fields(), key)
			ranks = append(ranks, ranked{record.Rank(field), m.records[id]})
		}
		slices.SortStableFunc(ranks, func(a, b ranked) int { return cmp.Compare(a.rank, b.rank) })
		m.ranks[[2]string{kind, key}] = ranks
	}
	within := span{kind, key, lowest, highest}
	if _, asked := m.stood[within]; !asked {
		m.stood[within] = m.View.Having(kind, key, lowest, highest)
	}
	having := m.unchanged(m.stood[within])
	for i := sort.Search(len(ranks), func(i int) bool {
		return ranks[i].rank >= lowest
	}); i < len(ranks) && ranks[i].rank <= highest; i++ {
		having = append(having, ranks[i].rec)
	}
	return having
}

// Picture also finds those that arrive.
func (m *merged) Picture(hash record.Hash) []byte {
	if data := m.pictures[hash]; data != nil {
		return data
	}
	return m.View.Picture(hash)
}

// Today is the date that the import leaves.
func (m *merged) Today() calendar.Date {
	if settings, arrives := m.records[rules.SettingsID].(*rules.Settings); arrives {
		return settings.Date
	}
	return m.View.Today()
}
