package pact_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/pact"
	"khatam/persistence/sandbox"
)

func indebted(t *testing.T, clock string) *sandbox.Table {
	table := sandbox.Empty(t)
	table.Put("patron", `name=Moth demands=[{"what":"Grey eyes","demand":"mark"},{"what":"Horns","demand":"mark"}]`)
	table.Put("pact-spell", "name=Bolt harm=4")
	table.Put("pact-spell", "name=Wall magnitude=greater")
	table.Put("pact-spell", "name=Gate magnitude=ritual")
	table.Put("summoner", `name=Vey patron=Moth presence=2 damage-step=1 spells=["Bolt","Wall","Gate"] clock=`+clock)
	return table
}

func vey(table *sandbox.Table) *pact.Summoner { return table.Read[*pact.Summoner]("Vey") }

func TestTheLadderAtPresenceTwo(t *testing.T) {
	require.InDeltaMapValues(t, ritual.Odds{"miss": 20.0 / 216, "partial": 88.0 / 216, "full": 108.0 / 216}, sandbox.Rehearse(t, pact.Cast, "presence=2").Odds(), 1e-12)
	require.InDeltaMapValues(t, ritual.Odds{"miss": 20.0 / 216, "full": 196.0 / 216}, sandbox.Rehearse(t, pact.Cast, "presence=2 push=yes").Odds(), 1e-12)
}

func TestWhatEachCastingTicks(t *testing.T) {
	for _, c := range []struct {
		keys    string
		face    int
		outcome ritual.Outcome
		ticks   float64
	}{
		{"magnitude=cantrip push=yes", 3, pact.Partial, 0},
		{"magnitude=ritual push=yes", 3, pact.Partial, 0},
		{"", 1, pact.Miss, 1},
		{"", 3, pact.Partial, 1},
		{"push=yes", 3, pact.Full, 2},
		{"push=yes", 6, pact.Full, 1},
		{"magnitude=greater push=yes clock=5", 4, pact.Full, 3}, // with no campaign, no d6 follows
	} {
		progress := sandbox.Rehearse(t, pact.Cast, c.keys).Rest(c.face, c.face, c.face).Progress
		require.Equal(t, c.outcome, progress.Outcome, c.keys)
		require.Equal(t, c.ticks, progress.Values["ticks"], c.keys)
	}
}

func TestHouseRulesMoveTheLadderAndSpareAMiss(t *testing.T) {
	table := indebted(t, "2")
	table.Change("pact-rules", "partial=12 miss-ticks=no")
	require.Equal(t, pact.Miss, table.Play("pact.cast", "summoner=Vey spell=Wall", 3, 3, 3).Progress.Outcome)
	require.Equal(t, 2, vey(table).Clock)
	require.InDelta(t, 5, table.Play("pact.cast", "summoner=Vey spell=Bolt", 6, 6, 6).Progress.Values["harm"], 0)
	require.Equal(t, 3, vey(table).Clock)
	require.ErrorContains(t, table.Set("pact-rules", sandbox.Keys("full=5")...), "cannot be below")
}

func TestAGreaterSpellAtFiveBringsOneCollectionAndWithholdsPower(t *testing.T) {
	table := indebted(t, "5")
	progress := table.Play("pact.cast", "summoner=Vey spell=Wall", 6, 6, 6, 2).Progress
	require.Equal(t, pact.Full, progress.Outcome)
	require.EqualValues(t, pact.Mark, progress.SequelOutcome)
	require.Zero(t, vey(table).Clock)
	require.Len(t, table.Read[*pact.Patron]("Moth").Wishes, 1)

	require.ErrorContains(t, table.Begin("pact.cast", "summoner=Vey magnitude=cantrip").Ready(), "Moth withholds its power")
	require.InDelta(t, 2, table.Play("pact.rebuke", "summoner=Vey", 6, 6, 6).Progress.Values["harm"], 0)
	require.Zero(t, vey(table).Clock)

	matters := table.Matters()
	require.Len(t, matters, 1)
	require.Equal(t, "Power is withheld. A mark: Grey eyes", matters[0].What)
	answering, err := table.Sit(pact.Answer, matters[0].Action.Values...)
	require.NoError(t, err)
	table.End(answering)
	require.NoError(t, table.Begin("pact.cast", "summoner=Vey spell=Bolt").Ready())
	require.Empty(t, table.Matters())
}

func TestAMarkStaysOnTheSheetUntilItIsClosedAndAGlimpseDoesNot(t *testing.T) {
	table := indebted(t, "0")
	lines := func() int {
		page, err := table.Page(table.ID("Vey"), sheet.Players)
		require.NoError(t, err)
		for _, block := range page.Take("Ledger") {
			return len(block.(sheet.Table).Rows)
		}
		return 0
	}
	for _, demand := range []string{"mark", "mark", "glimpse"} {
		table.Play("pact.collect", "summoner=Vey demand="+demand)
	}
	for _, name := range []string{"A mark from Vey", "A mark from Vey (2)", "A glimpse of the collector from Vey"} {
		require.Error(t, table.Begin("pact.cast", "summoner=Vey").Ready())
		table.Play("pact.answer", "collection="+name)
	}
	require.Equal(t, 2, lines())
	table.Play("pact.answer", "collection=A mark from Vey")
	require.Equal(t, 1, lines())
}

func TestATitheHarmsAndSlowsUntilARest(t *testing.T) {
	table := indebted(t, "3")
	table.Sitting("pact.collect", "summoner=Vey").Choose("roll").Roll(3).Accept("terms", "what=A finger harm=3").Book()
	require.Equal(t, [3]int{0, 3, 1}, [3]int{vey(table).Clock, vey(table).Harm, vey(table).Slowed})
	table.Change("campaign", "date=+1")
	require.Zero(t, vey(table).Slowed)
}

func TestDefianceLeavesPowerWithheld(t *testing.T) {
	table := indebted(t, "0")
	table.Play("pact.collect", "summoner=Vey", 1)
	table.Play("pact.answer", "collection=A task from Vey defy=yes")
	require.EqualValues(t, "defies", vey(table).Conduct)
	require.Error(t, table.Begin("pact.cast", "summoner=Vey").Ready())
}

func TestARitualCostsTimeAndAPriceButNoTick(t *testing.T) {
	table := indebted(t, "5")
	today := table.View().Today()
	require.ErrorContains(t, table.Begin("pact.cast", "summoner=Vey spell=Gate").Ready(), "needs a price")
	table.Play("pact.cast", "summoner=Vey spell=Gate price=A year of dreams days=3 due=+30", 1, 1, 1)
	require.Equal(t, 5, vey(table).Clock)
	require.Equal(t, today.Plus(3), table.View().Today())
	require.Equal(t, today.Plus(30), table.Matters()[0].Date)
	require.NoError(t, table.Begin("pact.cast", "summoner=Vey spell=Bolt").Ready())
}

func TestTheLibraryHasSpellsOfEveryMagnitude(t *testing.T) {
	stock, err := sandbox.Library().Stock(pact.SpellKind)
	require.NoError(t, err)
	counts := map[pact.Magnitude]int{}
	for _, spell := range stock {
		counts[spell.(*pact.Spell).Magnitude]++
	}
	require.Equal(t, map[pact.Magnitude]int{pact.Cantrip: 3, pact.Standard: 5, pact.Greater: 4, pact.Ritual: 2}, counts)
}

func TestTheDateStopsAtTheDeadlineOfAnOpenCollection(t *testing.T) {
	table := indebted(t, "0")
	table.Put("collection", "name=Errand summoner=Vey due=+10")
	today := table.View().Today()
	stop, err := table.NextStop(today.Plus(30))
	require.NoError(t, err)
	require.Equal(t, today.Plus(10), stop)
	table.Change("campaign", "date=+30")
	require.Len(t, table.Matters(), 1)
}

func TestAPushIsSaidToBeFreeWhenTheClockFillsAnyway(t *testing.T) {
	casting := indebted(t, "5").Sitting("pact.cast", "summoner=Vey spell=Bolt").RollAll(3, 3, 3)
	require.Contains(t, casting.Progress.Prompt.Text, "fills either way")
	require.Contains(t, casting.Choose("take").Choose("mark").Story(), "the rest of this scene")
}
