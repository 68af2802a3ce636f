package campaigntest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/record"
	"khatam/domain/rules"
)

// Planned is a planner's worst day: so many sahirs, each with a spirit, a laboratory and every season of so
// many years planned. Half of the seasons are lab work, and everyone is old enough to roll for aging.
func Planned(tb testing.TB, sahirs, years int) *Saga {
	t := Empty(tb)
	require.NoError(tb, t.Book("Plan", func(books *record.Books) error {
		add := func(kindKey, keys string, values ...any) record.ID {
			kind, err := t.Catalog.Kind(kindKey)
			require.NoError(tb, err)
			rec := kind.New()
			require.NoError(tb, record.Assign(rec, books, Keys(fmt.Sprintf(keys, values...))...))
			record.Tidy(rec, books)
			return books.Put(rec)
		}
		house := add("place", "name=House aura=3")
		for i := range sahirs {
			spirit := add("spirit", "name=Jinni %d might=10 form=Terram", i)
			who := add("sahir",
				`name=Sahir %d age=%d gift=yes place=%s characteristics={"int":3,"pre":2} arts={"summoning":15,"alchemy":12,"travel":8}
				abilities=[{"name":"Philosophiae","score":5},{"name":"Penetration","score":4},{"name":"Bargain","score":7}] vis=[{"art":"Terram","pawns":99}]`, i,
				35+
					i, house)
			add("laboratory", "name=Furnace %d keeper=%s place=%s fields=Philosophiae", i, who, house)
			for season := range 4 * years {
				plan := []string{"extract spirit=" + string(spirit), "work", "", "serve"}[(season+i)%4]
				if plan == "" {
					plan = fmt.Sprintf("invent spirit=%s activities.1.naranj=%s", spirit,
						add("naranj", "name=Naranj %d of %d art=alchemy level=10", season, i))
				}
				add("season", "who=%s season=%s activities=%s", who, rules.OpenSeason(books).PlusSeasons(season), plan)
			}
		}
		return nil
	}))
	return t
}
