package record_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"khatam/domain/record"
	"khatam/persistence/campaigntest"
)

// chest has one field of each sort that Merge treats in its own way.
type chest struct {
	record.Header
	Locks  int
	Seals  []string
	Jewels []jewel
	Coins  []record.Posting
}

type jewel struct {
	Name   string
	Carats int
}

func (j *jewel) Fields() []record.Field {
	return []record.Field{
		record.Line("name", "Name", &j.Name).Needed(), record.Int("carats", "Carats", &j.Carats, 0, 99),
	}
}

func (c *chest) Fields() []record.Field {
	return []record.Field{
		record.Int("locks", "Locks", &c.Locks, 0, 10),
		record.Several("seals", "Seals", &c.Seals, record.Named("iron", "salt", "wax")),
		record.Rows("jewels", "Jewels", "jewel", &c.Jewels),
		record.Rows("coins", "Coins", "entry", &c.Coins),
	}
}

var chestKind = &record.Kind{Key: "chest", Name: "Chest", Blank: func() record.Record { return &chest{} }}

// booksWith holds one chest, or with nil none.
func booksWith(c *chest) *record.Books {
	stored := record.OpenBooks(record.Nowhere{}, nil)
	if c != nil {
		copied := *c
		copied.ID, copied.Kind = "chest", chestKind
		stored.Put(&copied)
	}
	return record.OpenBooks(stored, nil)
}

// merged makes the change between two chests in a third, and gives the result and the labels of the clashes.
func merged(t require.TestingT, from, to, now *chest, options record.MergeOptions) (result string, clashes []string) {
	books := booksWith(now)
	for _, clash := range books.Merge(record.Between(booksWith(from), booksWith(to), []record.ID{"chest"}), options) {
		clashes = append(clashes, clash.Label)
	}
	require.NoError(t, books.Err())
	found, _ := record.Find[*chest](books, "chest")
	return found.String(), clashes
}

func (c *chest) String() string {
	if c == nil {
		return "no chest"
	}
	return fmt.Sprint(c.Name, c.Locks, c.Seals, c.Jewels, c.Coins)
}

func TestAChangeIsMergedIntoBooksThatHaveMovedOn(t *testing.T) {
	ruby, opal, jet := jewel{Name: "Ruby", Carats: 3}, jewel{Name: "Opal", Carats: 5}, jewel{Name: "Jet", Carats: 1}
	wage, gift := record.Posting{Amount: 5, Source: "Wage"}, record.Posting{Amount: 2, Source: "Gift"}
	prevailing := record.MergeOptions{Prevails: func(record.Clash) bool { return true }}
	for name, c := range map[string]struct {
		from, to, now, want *chest
		options             record.MergeOptions
		clashes             []string
	}{
		"another field has changed": {
			from: &chest{Locks: 1}, to: &chest{Locks: 2},
			now: &chest{Locks: 1, Name: "Oak"}, want: &chest{Locks: 2, Name: "Oak"},
		},
		"the same field has changed": {
			from: &chest{Locks: 1}, to: &chest{Locks: 2}, now: &chest{Locks: 7},
			want: &chest{Locks: 7}, clashes: []string{"Locks"},
		},
		"the change prevails": {
			from: &chest{Locks: 1}, to: &chest{Locks: 2}, now: &chest{Locks: 7}, want: &chest{Locks: 2},
			options: prevailing, clashes: []string{"Locks"},
		},
		"figures are added, within their limits": {
			from: &chest{Locks: 1}, to: &chest{Locks: 6}, now: &chest{Locks: 7}, want: &chest{Locks: 10},
			options: record.MergeOptions{Adding: true},
		},
		"picks never clash": {
			from: &chest{Seals: []string{"iron"}}, to: &chest{Seals: []string{"wax"}},
			now: &chest{Seals: []string{"iron", "salt"}}, want: &chest{Seals: []string{"salt", "wax"}},
		},
		"a row is found by its name": {
			from: &chest{Jewels: []jewel{ruby}}, to: &chest{Jewels: []jewel{{Name: "Ruby", Carats: 9}}},
			now: &chest{Jewels: []jewel{jet, ruby}}, want: &chest{Jewels: []jewel{jet, {Name: "Ruby", Carats: 9}}},
		},
		"a row goes back where it stood": {
			from: &chest{Jewels: []jewel{opal}}, to: &chest{Jewels: []jewel{ruby, opal}},
			now: &chest{Jewels: []jewel{opal, jet}}, want: &chest{Jewels: []jewel{ruby, opal, jet}},
		},
		"a row that has changed since is not dropped": {
			from: &chest{Jewels: []jewel{ruby}}, to: &chest{},
			now:     &chest{Jewels: []jewel{{Name: "Ruby", Carats: 9}}},
			want:    &chest{Jewels: []jewel{{Name: "Ruby", Carats: 9}}},
			clashes: []string{"Jewels"},
		},
		"one of two like entries is dropped": {
			from: &chest{Coins: []record.Posting{wage}}, to: &chest{},
			now: &chest{Coins: []record.Posting{wage, gift, wage}}, want: &chest{Coins: []record.Posting{wage, gift}},
		},
		"a correction posts the difference": {
			from: &chest{Coins: []record.Posting{wage}}, to: &chest{Coins: []record.Posting{gift}},
			now: &chest{Coins: []record.Posting{wage}},
			want: &chest{Coins: []record.Posting{
				wage, {Amount: -5, Source: "Amended: Wage"}, {Amount: 2, Source: "Amended: Gift"},
			}},
			options: record.MergeOptions{Correction: "Amended"},
		},
		"a record is added":   {to: &chest{Locks: 2}, want: &chest{Locks: 2}},
		"a record is deleted": {from: &chest{Locks: 2}, now: &chest{Locks: 2}},
		"a record that has changed since is not deleted": {
			from: &chest{Locks: 2}, now: &chest{Locks: 3}, want: &chest{Locks: 3}, clashes: []string{"Chest"},
		},
		"a record that is deleted since stays so": {
			from: &chest{Locks: 1}, to: &chest{Locks: 2}, clashes: []string{"Chest"},
		},
	} {
		result, clashes := merged(t, c.from, c.to, c.now, c.options)
		require.Equal(t, c.want.String(), result, name)
		require.Equal(t, c.clashes, clashes, name)
	}
}

func TestALedgersBalanceMovesByTheChangesDifferenceWhateverWasPostedSince(t *testing.T) {
	ledgers := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) record.Posting {
		return record.Posting{Amount: float64(rapid.IntRange(-2, 2).Draw(t, "amount"))}
	}), 0, 6)
	balance := func(ledger []record.Posting) float64 { return record.Balance("", ledger).Value }
	campaigntest.Property(t, 300, func(t *rapid.T, _ testing.TB) {
		from, to := ledgers.Draw(t, "from"), ledgers.Draw(t, "to")
		now := append(ledgers.Draw(t, "since"), from...)
		options := record.MergeOptions{Correction: rapid.SampledFrom([]string{"", "Amended"}).Draw(t, "correction")}
		books := booksWith(&chest{Coins: now})
		delta := record.Between(booksWith(&chest{Coins: from}), booksWith(&chest{Coins: to}), []record.ID{"chest"})
		require.Empty(t, books.Merge(delta, options))
		result, _ := record.Find[*chest](books, "chest")
		require.Equal(t, balance(now)+balance(to)-balance(from), balance(result.Coins))
	})
}
