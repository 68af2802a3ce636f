package solomonic_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/calendar"
	"khatam/domain/editing"
	"khatam/domain/pages"
	"khatam/domain/record"
	"khatam/domain/rules"
	"khatam/domain/systems/solomonic"
	"khatam/persistence/campaigntest"
)

// house is a laboratory in a Magic aura of 3, and its master. With Sakhr, who serves him at Strength +4,
// each of his lab totals is Int 3 + the art + the Ability + 4 + 3.
func house(t testing.TB) saga {
	s := saga{Saga: campaigntest.Empty(t), tb: t}
	s.Put("place", "name=House aura=3 region=Basra")
	s.Put("sahir", `name=Salim gift=yes place=House free-seasons=4 characteristics={"int":3,"pre":2,"com":1} virtues=["Gentle Gift"]
		arts={"summoning":15,"alchemy":15,"astrology":10,"physic":4,"storytelling":8,"travel":12}
		abilities=[{"name":"Arabic","score":5},{"name":"Philosophiae","score":5},{"name":"Artes Liberales","score":3},{"name":"Medicine","score":2},
			{"name":"Magic Lore","score":4},{"name":"Area Lore: Basra","score":3},{"name":"Penetration","score":5},{"name":"Bargain","score":4},
			{"name":"Teaching","score":4},{"name":"Profession: Scribe","score":1}]
		vis=[{"art":"Vim","pawns":20,"object":"salt"},{"art":"Terram","pawns":20,"object":"a stone"},{"art":"Ignem","pawns":10}]`)
	s.Put("spirit", "name=Sakhr might=20 form=Terram companion=Salim abilities.Penetration=3")
	s.Change("Salim", `spirits=[{"spirit":"Sakhr","strength":4}]`)
	s.Put("laboratory", "name=Furnace keeper=Salim place=House fields=Philosophiae,Artes Liberales,Medicine,Area Lore,Realm Lore")
	return s
}

// saga is a campaign under test that has seasons.
type saga struct {
	*campaigntest.Saga
	tb testing.TB
}

func (s saga) open() calendar.Date { return rules.OpenSeason(s.View()) }

// plan gives someone a plan, so many seasons after the open one. A key that starts with "." is the first activity's.
func (s saga) plan(who string, later int, activity, keys string) record.ID {
	s.tb.Helper()
	return s.Put("season", fmt.Sprintf("who=%s season=%s activities=%s %s", who, s.open().PlusSeasons(later), activity, strings.ReplaceAll(" "+keys, " .", " activities.1.")))
}

func (s saga) grid(first calendar.Date, count int) rules.Grid {
	return solomonic.System.Seasons.Forecast(s.View(), first, count)
}

// cell is someone's season as the planner shows it.
func (s saga) cell(who string, later int) rules.GridCell {
	s.tb.Helper()
	rows := s.grid(s.open().PlusSeasons(later), 1).Rows
	i := slices.IndexFunc(rows, func(row rules.GridRow) bool { return row.Name == who })
	require.GreaterOrEqual(s.tb, i, 0, who)
	return rows[i].Cells[0]
}

// book books the open season on exactly these dice.
func (s saga) book(faces ...int) { s.tb.Helper(); s.Play("solomonic.season", "", faces...) }

// work plans Salim's next season, books it, and gives the cell's figures.
func (s saga) work(activity, keys string, faces ...int) string {
	s.tb.Helper()
	s.plan("Salim", 0, activity, keys)
	require.Empty(s.tb, s.cell("Salim", 0).Objections)
	s.book(faces...)
	return s.cell("Salim", -1).Figures()
}

// objects gives the conflicts of a plan for Salim's next season, and drops the plan.
func (s saga) objects(activity, keys string) string {
	s.tb.Helper()
	id := s.plan("Salim", 0, activity, keys)
	cell := s.cell("Salim", 0)
	require.NoError(s.tb, editing.Delete(s.Saga.Campaign, id, false))
	return strings.Join(slices.Concat(cell.Objections, cell.Warnings), " ")
}

func (s saga) sahir(name string) *solomonic.Sahir {
	return s.Saga.Read[*solomonic.Sahir](name)
}

func (s saga) spirit(name string) *solomonic.Spirit {
	return s.Saga.Read[*solomonic.Spirit](name)
}

// flat reads one figure of a record as scripts see it, by a dotted path.
func (s saga) flat(name, path string) string {
	s.tb.Helper()
	value, err := pages.Flat(s.Saga.Campaign, s.ID(name))
	require.NoError(s.tb, err)
	for key := range strings.SplitSeq(path, ".") {
		var object map[string]json.RawMessage
		require.NoError(s.tb, json.Unmarshal(value, &object))
		value = object[key]
	}
	return string(value)
}

// totals is a sheet with each ledger added up, for comparing two that came by different entries.
func (s saga) totals(name string) map[string]string {
	sahir, totals := s.sahir(name), map[string]string{}
	sum := func(ledger solomonic.Ledger) string { return fmt.Sprint(record.Balance("", ledger).Value) }
	for i, ledger := range sahir.Arts {
		totals[fmt.Sprint("art ", i)] = sum(ledger)
	}
	for _, ability := range sahir.Abilities {
		totals[ability.Name] = sum(ability.Experience)
	}
	projects := map[string]solomonic.Ledger{}
	for _, entry := range sahir.Projects {
		name := "project " + record.NameOf(s.View(), entry.Naranj)
		projects[name] = append(projects[name], entry.Posting)
		totals[name] = sum(projects[name])
	}
	for _, known := range sahir.Naranjs {
		totals["knows "+record.NameOf(s.View(), known.Naranj)] = "yes"
	}
	for _, key := range []string{"vis-held", "age", "apparent-age", "characteristics", "decrepitude", "warping-points", "corruption-owed", "confidence-points", "virtues"} {
		totals[key] = s.flat(name, key)
	}
	maps.DeleteFunc(totals, func(_, total string) bool { return total == "0" })
	return totals
}
