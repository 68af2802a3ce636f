package systems_test

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"khatam/domain/campaign"
	"khatam/domain/merging"
	"khatam/domain/record"
	"khatam/persistence/campaigntest"
)

// pair is two copies of the demo, each played at random.
type pair struct {
	t      *rapid.T
	copies [2]*campaigntest.Saga
	// met is what both held after their last merge.
	met records
	// seen counts what the merges came across.
	seen map[string]int
}

// records is a campaign's contents, flattened. A ledger's entries are keyed by what they say.
type records map[record.ID]map[string]string

func recordsOf(t *rapid.T, saga *campaigntest.Saga) records {
	all := records{}
	require.NoError(t, saga.Reader().Each(func(stored campaign.Stored) error {
		rec, err := campaign.Decode(saga.Catalog, stored)
		if err == nil {
			all[stored.ID] = map[string]string{}
			flatten(all[stored.ID], "", rec)
		}
		return err
	}))
	return all
}

func flatten(into map[string]string, within string, form record.Form) {
	for _, field := range record.FieldsOf(form) {
		encoded, _ := record.EncodeValue(field.Value)
		switch value := field.Value.(type) {
		case record.Group:
			flatten(into, within+field.Key+".", value.Form)
		case record.List:
			if _, isLedger := value.Blank().(record.Entry); !isLedger {
				into[within+field.Key] = string(encoded)
				continue
			}
			for i := range value.Len() {
				entry, _ := record.Encode(value.Row(i))
				into[within+field.Key+string(entry)] += "+"
			}
		default:
			if number, ok := value.(record.Number); !ok || !number.Derived {
				into[within+field.Key] = string(encoded)
			}
		}
	}
}

// play makes some moves in each copy. Edits go to a few records, so that the copies often meet in one.
func (p *pair) play(week int) {
	for side, saga := range p.copies {
		for step := range rapid.IntRange(0, 7).Draw(p.t, "moves") {
			w := &whim{Saga: saga, Rand: rand.New(rand.NewPCG(rapid.Uint64().Draw(p.t, "seed"), uint64(side)))}
			ids := 0
			saga.NewID = func() record.ID {
				ids++
				return record.ID(fmt.Sprintf("copy%d-%d-%d-%d", side, week, step, ids))
			}
			chosen := pick(w, moves)
			if often := []move{
				{play: (*whim).season},
				{play: (*whim).busyEdit},
				{play: (*whim).busyEdit},
			}; w.IntN(
				2,
			) == 0 {
				chosen = pick(w, often)
			}
			if undo, _, _ := saga.Ends(); chosen.name == "undo" && undo.Label == "Merge Other.khatam" {
				continue // which forgets the merge, and so is no change to carry over
			}
			_ = chosen.play(w) // a refusal is part of the run
		}
	}
}

// busyEdit changes one of the few things that both copies keep changing.
func (w *whim) busyEdit() error {
	id, err := w.View().Resolve(pick(w, []string{"Nadira bint Hamid", "Idris al-Tabib"}))
	if err != nil {
		return err
	}
	keys := pick(w, []string{
		fmt.Sprint("age=", 30+w.IntN(9)),
		fmt.Sprint("notes=", w.IntN(9)),
		fmt.Sprint("warping-points=", 40+w.IntN(9)),
		fmt.Sprint(
			"abilities.Arabic.score=",
			5+w.IntN(4),
		),
		fmt.Sprint("abilities.Swim.score=", w.IntN(4)),
		"hidden=yes",
	})
	return w.Update(id, func(rec record.Record, view record.View) (string, error) {
		return "Edit", record.Assign(rec, view, campaigntest.Keys(keys)...)
	})
}

// rulingOf settles conflicts at random, and alike from either side.
func rulingOf(seed uint32, side int) merging.Ruling {
	return func(conflict merging.Conflict) merging.Choice {
		choices := []merging.Choice{merging.Mine, merging.Theirs}
		if side == 1 {
			slices.Reverse(choices)
		}
		if conflict.AllowsBoth() {
			choices = append(choices, merging.Both)
		}
		return choices[crc32.Update(seed, crc32.IEEETable, []byte(conflict.Name+conflict.Label))%uint32(len(choices))]
	}
}

func (p *pair) merge(side int, from *campaigntest.Saga, ruling merging.Ruling) *merging.Merge {
	merge, err := p.copies[side].PreviewMerge(from.Path, ruling)
	require.NoError(p.t, err)
	require.NoError(p.t, merge.Commit(campaigntest.Task()))
	for _, decision := range merge.Conflicts {
		p.seen[string(decision.Sort)]++
	}
	return merge
}

// meet merges the copies in turn, or each with the other as it was, as when two GMs send their files at once.
func (p *pair) meet() {
	first, seed := rapid.IntRange(0, 1).Draw(p.t, "first"), rapid.Uint32().Draw(p.t, "ruling")
	here, there := p.copies[first], p.copies[1-first]
	had, own, theirs, sent := here.Contents(), recordsOf(p.t, here), recordsOf(p.t, there), here.Copy("Other")
	merge := p.merge(first, there.Copy("Other"), rulingOf(seed, first))
	merged, result := here.Contents(), recordsOf(p.t, here)
	p.requireNothingLost(merge, own, theirs, result)
	here.Sound()
	require.True(p.t, p.merge(first, there, nil).Idle(), "merging again changes nothing")
	if len(merge.Diffs) > 0 {
		require.NoError(p.t, second(here.Undo(campaign.Latest)))
		require.Equal(p.t, had, here.Contents(), "a merge is one undo step")
		require.NoError(p.t, second(here.Redo(campaign.Latest)))
	}
	switch rapid.SampledFrom([]string{"in turn", "crossing", "disagreeing"}).Draw(p.t, "how") {
	case "in turn":
		require.Empty(p.t, p.merge(1-first, here.Copy("Other"), nil).Conflicts)
		require.Equal(p.t, merged, there.Contents(), "merging back gives the same")
	case "crossing":
		p.merge(1-first, sent, rulingOf(seed, 1-first))
		require.Equal(p.t, merged, there.Contents(), "either copy comes to the same")
		p.seen["crossing"]++
	default:
		p.merge(1-first, sent, rulingOf(seed+1, 1-first))
		p.merge(first, there.Copy("Other"), rulingOf(seed, first))
		require.Empty(p.t, p.merge(1-first, here.Copy("Other"), nil).Conflicts)
		require.Equal(p.t, here.Contents(), there.Contents(), "a second round settles what the first did not")
		there.Sound()
	}
	p.met = recordsOf(p.t, here)
}

// requireNothingLost wants each change of either copy in the result, unless the GM was told of its record.
func (p *pair) requireNothingLost(merge *merging.Merge, own, theirs, result records) {
	told := map[record.ID]bool{}
	for _, decision := range merge.Conflicts {
		if told[decision.Record] = true; decision.Sort == merging.Season || decision.Sort == merging.Deletion {
			return // which reach many records, and have tests of their own
		}
	}
	for _, sides := range [][2]records{{own, theirs}, {theirs, own}} {
		for id, was := range p.met {
			if sides[0][id] == nil && !told[id] && len(merge.Flags) == 0 && was["gm-notes"] != "" {
				require.Nil(p.t, result[id], "%s was deleted", was["name"])
			}
		}
		for id, fields := range sides[0] {
			if was, other := p.met[id], sides[1][id]; !told[id] && (was == nil || other != nil) {
				require.NotNil(p.t, result[id], "%s is lost", fields["name"])
				p.requireFieldsKept(was, fields, other, result[id], len(merge.Flags) > 0)
			}
		}
	}
}

func (p *pair) requireFieldsKept(was, fields, other, result map[string]string, flagged bool) {
	for key, value := range fields {
		switch {
		case value[0] == '+' && !flagged && was != nil:
			want := max(0, len(value)+len(other[key])-len(was[key]))
			if len(value) < len(was[key]) && len(other[key]) < len(was[key]) {
				want = min(len(value), len(other[key]))
			}
			require.Len(p.t, result[key], want, "%s: %s", fields["name"], key)
			p.seen["entry"]++
		case value != was[key] && other[key] == was[key] && !flagged && key != "cited":
			require.Equal(p.t, value, result[key], "%s: %s", fields["name"], key)
			p.seen["change"]++
		}
	}
}

func TestTwoCopiesInRandomPlayMergeToTheSameAndLoseNoChange(t *testing.T) {
	t.Parallel()
	seen := map[string]int{}
	campaigntest.Property(t, 6, func(t *rapid.T, tb testing.TB) {
		saga := campaigntest.Demo(tb)
		p := &pair{t: t, copies: [2]*campaigntest.Saga{saga, saga.Copy("Laptop")}, met: recordsOf(t, saga), seen: seen}
		for week := range 3 {
			p.play(week)
			p.meet()
		}
	})
	t.Log(seen)
	for _, wanted := range []string{"change", "entry", "crossing", string(merging.Field), string(merging.Season)} {
		require.Positive(t, seen[wanted], "no merge met any %s; check more cases", wanted)
	}
}
