package arstest

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/seasons"
	"khatam/domain/calendar"
	"khatam/domain/editing"
	"khatam/domain/pages"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/systems/solomonic/model"
	"khatam/persistence/campaigntest"
)

// House is a laboratory in a Magic aura of 3, and its master. With Sakhr, who serves him at Strength +4,
// each of his lab totals is Int 3 + the art + the Ability + 4 + 3.
func House(t testing.TB) Saga {
	s := Wrap(t, campaigntest.Empty(t))
	s.Put("place", "name=House aura=3 region=Basra")
	s.Put("sahir",
		`name=Salim gift=yes place=House free-seasons=4 characteristics={"int":3,"pre":2,"com":1} virtues=["Gentle Gift"]
		arts={"summoning":15,"alchemy":15,"astrology":10,"physic":4,"storytelling":8,"travel":12}
		abilities=[{"name":"Arabic","score":5},{"name":"Philosophiae","score":5},{"name":"Artes Liberales","score":3},{"name":"Medicine","score":2},
			{"name":"Magic Lore","score":4},{"name":"Area Lore: Basra","score":3},{"name":"Penetration","score":5},{"name":"Bargain","score":4},
			{"name":"Teaching","score":4},{"name":"Profession: Scribe","score":1}]
		vis=[{"art":"Vim","pawns":20,"object":"salt"},{"art":"Terram","pawns":20,"object":"a stone"},{"art":"Ignem","pawns":10}]`)
	s.Put("spirit", "name=Sakhr might=20 form=Terram companion=Salim abilities.Penetration=3")
	s.Change("Salim", `spirits=[{"spirit":"Sakhr","strength":4}]`)
	s.Put("laboratory",
		"name=Furnace keeper=Salim place=House fields=Philosophiae,Artes Liberales,Medicine,Area Lore,Realm Lore")
	return s
}

// Saga is a campaign under test that has seasons.
type Saga struct {
	*campaigntest.Saga
	TB testing.TB
}

// Wrap adds the helpers for seasons to a campaign under test.
func Wrap(tb testing.TB, saga *campaigntest.Saga) Saga { return Saga{saga, tb} }

func (s Saga) OpenSeason() calendar.Date { return rules.OpenSeason(s.View()) }

// PlanSeason gives someone a plan, so many seasons after the open one.
// A key that starts with "." is the first activity's.
func (s Saga) PlanSeason(who string, later int, activity, keys string) record.ID {
	s.TB.Helper()
	return s.Put("season", fmt.Sprintf("who=%s season=%s activities=%s %s", who,
		s.OpenSeason().PlusSeasons(later), activity, strings.ReplaceAll(" "+keys, " .", " activities.1.")))
}

func (s Saga) Grid(first calendar.Date, count int) rules.Grid {
	return seasons.Rules.Forecast(s.View(), first, count)
}

// Cell is someone's season as the planner shows it.
func (s Saga) Cell(who string, later int) rules.GridCell {
	s.TB.Helper()
	rows := s.Grid(s.OpenSeason().PlusSeasons(later), 1).Rows
	i := slices.IndexFunc(rows, func(row rules.GridRow) bool { return row.Name == who })
	require.GreaterOrEqual(s.TB, i, 0, who)
	return rows[i].Cells[0]
}

// BookSeason books the open season on exactly these dice.
func (s Saga) BookSeason(faces ...int) { s.TB.Helper(); s.Play("solomonic.season", "", faces...) }

// Work plans Salim's next season, books it, and gives the cell's figures.
func (s Saga) Work(activity, keys string, faces ...int) string {
	s.TB.Helper()
	s.PlanSeason("Salim", 0, activity, keys)
	require.Empty(s.TB, s.Cell("Salim", 0).Objections)
	s.BookSeason(faces...)
	return s.Cell("Salim", -1).Figures()
}

// Conflicts gives the conflicts of a plan for Salim's next season, and drops the plan.
func (s Saga) Conflicts(activity, keys string) string {
	s.TB.Helper()
	id := s.PlanSeason("Salim", 0, activity, keys)
	cell := s.Cell("Salim", 0)
	require.NoError(s.TB, editing.Delete(s.Campaign, id, false))
	return strings.Join(slices.Concat(cell.Objections, cell.Warnings), " ")
}

func (s Saga) Sahir(name string) *model.Sahir {
	return s.Read[*model.Sahir](name)
}

func (s Saga) Spirit(name string) *model.Spirit {
	return s.Read[*model.Spirit](name)
}

// Flat reads one figure of a record as scripts see it, by a dotted path.
func (s Saga) Flat(name, path string) string {
	s.TB.Helper()
	value, err := pages.Flat(s.Campaign, s.ID(name))
	require.NoError(s.TB, err)
	for key := range strings.SplitSeq(path, ".") {
		var object map[string]json.RawMessage
		require.NoError(s.TB, json.Unmarshal(value, &object))
		value = object[key]
	}
	return string(value)
}

// Totals is a sheet with each ledger added up, for comparing two that came by different entries.
func (s Saga) Totals(name string) map[string]string {
	sahir, totals := s.Sahir(name), map[string]string{}
	sum := func(ledger ars.Ledger) string { return fmt.Sprint(record.Balance("", ledger).Value) }
	for i, ledger := range sahir.Arts {
		totals[fmt.Sprint("art ", i)] = sum(ledger)
	}
	for _, ability := range sahir.Abilities {
		totals[ability.Name] = sum(ability.Experience)
	}
	projects := map[string]ars.Ledger{}
	for _, entry := range sahir.Projects {
		name := "project " + record.NameOf(s.View(), entry.Naranj)
		projects[name] = append(projects[name], entry.Posting)
		totals[name] = sum(projects[name])
	}
	for _, known := range sahir.Naranjs {
		totals["knows "+record.NameOf(s.View(), known.Naranj)] = "yes"
	}
	for _, key := range []string{
		"vis-held", "age", "apparent-age", "characteristics", "decrepitude",
		"warping-points", "corruption-owed", "confidence-points", "virtues",
	} {
		totals[key] = s.Flat(name, key)
	}
	maps.DeleteFunc(totals, func(_, total string) bool { return total == "0" })
	return totals
}

// Others gives every exported record but those with one of the ids or kinds.
func Others(t *testing.T, s Saga, except ...string) (records []string) {
	var export struct{ Records []json.RawMessage }
	require.NoError(t, json.Unmarshal([]byte(s.Contents()), &export))
	for _, body := range export.Records {
		var head struct{ ID, Kind string }
		require.NoError(t, json.Unmarshal(body, &head))
		if !slices.Contains(except, head.ID) && !slices.Contains(except, head.Kind) {
			records = append(records, string(body))
		}
	}
	return records
}

// Remedy presses a button of someone's open season.
func (s Saga) Remedy(who, label string) {
	s.TB.Helper()
	cell := s.Cell(who, 0)
	at := slices.IndexFunc(cell.Remedies, func(r rules.Remedy) bool { return strings.HasPrefix(r.Label, label) })
	require.GreaterOrEqual(s.TB, at, 0, "%q is not among %v", label, cell.Remedies)
	require.NoError(s.TB, editing.ApplyRemedy(s.Campaign, cell.Record, cell.Remedies[at]))
}
