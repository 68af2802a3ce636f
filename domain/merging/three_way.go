package merging

import (
	"cmp"
	"time"

	"khatam/domain/campaign"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/sheet"
	"khatam/domain/transfer"
)

// threeWay is two versions of a campaign's records, and the base that both began from.
type threeWay struct {
	family *family
	base   record.View
	sides  [2]*side
	// ids are the records that may differ among the three.
	ids  []record.ID
	ask  func(Conflict) Choice
	flag func(format string, values ...any)
}

// side is one of the two versions. Its books hold what it gives up, or gets back, before the merge.
type side struct {
	*record.Books
	// choice is the one that keeps this side.
	choice    Choice
	changedAt time.Time
}

func (s *side) record(id record.ID) record.Record {
	rec, _ := s.Get(id)
	return rec
}

// same reports whether two versions of a record are alike. Either may be nil.
func same(a, b record.Record) bool {
	return a == b || (a != nil && b != nil && a.Head().Kind == b.Head().Kind && record.Alike(a, b))
}

func (t *threeWay) other(s *side) *side {
	if s == t.sides[0] {
		return t.sides[1]
	}
	return t.sides[0]
}

// changed gives a side's version of a record, and whether it differs from the base.
func (t *threeWay) changed(s *side, id record.ID) (record.Record, bool) {
	base, _ := t.base.Get(id)
	return s.record(id), !same(base, s.record(id))
}

// choose puts a conflict to the GM, given what each side has in the order of the sides.
func (t *threeWay) choose(conflict Conflict, first, second string) Choice {
	if conflict.Mine, conflict.Theirs = first, second; t.sides[0].choice == Theirs {
		conflict.Mine, conflict.Theirs = second, first
	}
	return t.ask(conflict)
}

// winner is choose for a conflict in which one side must give way.
func (t *threeWay) winner(conflict Conflict, words func(*side) string) *side {
	if t.choose(conflict, words(t.sides[0]), words(t.sides[1])) == t.sides[0].choice {
		return t.sides[0]
	}
	return t.sides[1]
}

// mergeInto makes the result in books over the open copy.
func (t *threeWay) mergeInto(result *record.Books, task transfer.Task) error {
	parted := t.hasChanges(t.sides[0]) && t.hasChanges(t.sides[1])
	if parted {
		t.settleSeasons()
		t.settleDeletions()
	}
	combined := map[record.ID]bool{}
	err := campaign.InSteps(task, "Merging", t.ids, func(some []record.ID) error {
		for _, id := range some {
			rec, both := t.merged(id, t.settle)
			if own, _ := result.Get(id); both {
				combined[id] = true
				result.Put(rec)
			} else if rec != own {
				put(result, id, rec)
			}
		}
		return nil
	})
	if err == nil && parted {
		t.mend(result, combined)
	}
	return cmp.Or(err, t.sides[0].Err(), t.sides[1].Err(), result.Err())
}

func (t *threeWay) hasChanges(s *side) bool {
	for _, id := range t.ids {
		if _, changed := t.changed(s, id); changed {
			return true
		}
	}
	return false
}

// put gives books a copy of a record, or with nil removes it.
func put(books *record.Books, id record.ID, rec record.Record) {
	if rec == nil {
		books.Remove(id)
	} else {
		books.Put(record.Clone(rec))
	}
}

// merged gives a record with the changes of both sides, or nil if it is deleted. If only one side has changed it, that
// side's version comes whole. Otherwise the record is a new one, and combined is true.
func (t *threeWay) merged(
	id record.ID,
	settle func(record.Dispute) record.Settlement,
) (_ record.Record, combined bool) {
	base, _ := t.base.Get(id)
	first, second := t.sides[0].record(id), t.sides[1].record(id)
	switch {
	case same(base, second), base == nil && same(first, second):
		return first, false
	case same(base, first):
		return second, false
	case first == nil && second == nil:
		return nil, false
	}
	blank := cmp.Or(first, second).Head().Kind.New()
	if blank.Head().ID = id; (first == nil || second == nil) && !blank.Head().Kind.Single {
		return nil, false
	}
	from := record.OpenBooks(t.base, nil)
	to, onto := record.OpenBooks(t.sides[1], nil), record.OpenBooks(t.sides[0], nil)
	base, first, second = cmp.Or(base, blank), cmp.Or(first, blank), cmp.Or(second, blank)
	from.Put(base)
	put(onto, id, first)
	put(to, id, second)
	if id == rules.SettingsID {
		t.alignDates(settingsIn(from), settingsIn(onto), settingsIn(to))
	}
	onto.Merge(record.Delta{From: from, To: to, IDs: []record.ID{id}}, record.MergeOptions{Settle: settle})
	t.sides[0].Refuse(onto.Err())
	rec, _ := onto.Get(id)
	t.keepSecrets(rec, base, first, second)
	t.keepSecrets(rec, base, second, first)
	if overdrawer, ok := rec.(rules.Overdrawer); ok {
		if lacking := overdrawer.CoverOverdraft(); lacking != nil {
			t.flag("%s has spent %s too many, since both copies spent from the same stock. Both spendings stand, "+
				"and a new entry covers the difference. Take one of them back, or let it be.",
				rec.Head().Name, sheet.Listed(lacking))
		}
	}
	return rec, true
}

// settle puts a dispute over a field or a row to the GM.
func (t *threeWay) settle(dispute record.Dispute) record.Settlement {
	conflict := Conflict{
		Sort:   Field,
		Record: dispute.Record,
		Name:   dispute.Name,
		Label:  dispute.Label,
		Before: dispute.From,
	}
	if base, found := t.base.Get(dispute.Record); found { // which is the same for both sides, whatever they call it now
		conflict.Name = base.Head().Name
	}
	if dispute.Twin {
		conflict.Sort = Twin
	} else if dispute.Joinable {
		conflict.Sort = Text
	}
	switch t.choose(conflict, dispute.Now, dispute.To) {
	case Both:
		return record.KeepBoth
	case t.sides[1].choice:
		return record.TakeChange
	}
	return record.KeepOwn
}

// alignDates gives both sides the later date where both have moved on, since time that has passed in either has passed.
func (t *threeWay) alignDates(base, first, second *rules.Settings) {
	if first.Date > base.Date && second.Date > base.Date && first.Date != second.Date {
		earlier, later := min(first.Date, second.Date), max(first.Date, second.Date)
		t.flag("One copy has moved on to %s, and the other to %s. The campaign takes the later date.", earlier, later)
		first.Date, second.Date = later, later
	}
	if first.Open != base.Open && second.Open != base.Open {
		first.Open = max(first.Open, second.Open)
		second.Open = first.Open
	}
	if first.Booked != base.Booked && second.Booked != base.Booked {
		first.Booked = max(first.Booked, second.Booked)
		second.Booked = first.Booked
	}
}
