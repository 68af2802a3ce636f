package pact_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/agenda"
	"khatam/domain/editing"
	"khatam/domain/library"
	"khatam/domain/pages"
	"khatam/domain/play"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/pact"
	"khatam/persistence/campaigntest"
)

func indebted(t *testing.T, clock string) *campaigntest.Saga {
	saga := campaigntest.Empty(t)
	saga.Put("patron", `name=Moth demands=[{"what":"Grey eyes","demand":"mark"},{"what":"Horns","demand":"mark"}]`)
	saga.Put("pact-spell", "name=Bolt harm=4")
	saga.Put("pact-spell", "name=Wall magnitude=greater")
	saga.Put("pact-spell", "name=Gate magnitude=ritual")
	saga.Put("summoner", `name=Vey patron=Moth presence=2 damage-step=1 spells=["Bolt","Wall","Gate"] clock=`+clock)
	return saga
}

func vey(saga *campaigntest.Saga) *pact.Summoner { return saga.Read[*pact.Summoner]("Vey") }

func TestTheLadderAtPresenceTwo(t *testing.T) {
	require.InDeltaMapValues(t, ritual.Odds{
		"miss": 20.0 / 216, "partial": 88.0 / 216, "full": 108.0 / 216,
	}, campaigntest.Rehearse(t, pact.Cast, "presence=2").Odds(), 1e-12)
	require.InDeltaMapValues(t, ritual.Odds{"miss": 20.0 / 216, "full": 196.0 / 216},
		campaigntest.Rehearse(t, pact.Cast, "presence=2 push=yes").Odds(), 1e-12)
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
		progress := campaigntest.Rehearse(t, pact.Cast, c.keys).Rest(c.face, c.face, c.face).Progress
		require.Equal(t, c.outcome, progress.Outcome, c.keys)
		require.Equal(t, c.ticks, progress.Values["ticks"], c.keys)
	}
}

func TestHouseRulesMoveTheLadderAndSpareAMiss(t *testing.T) {
	saga := indebted(t, "2")
	saga.Change("pact-rules", "partial=12 miss-ticks=no")
	require.Equal(t, pact.Miss, saga.Play("pact.cast", "summoner=Vey spell=Wall", 3, 3, 3).Progress.Outcome)
	require.Equal(t, 2, vey(saga).Clock)
	require.InDelta(t, 5, saga.Play("pact.cast", "summoner=Vey spell=Bolt", 6, 6, 6).Progress.Values["harm"], 0)
	require.Equal(t, 3, vey(saga).Clock)
	require.ErrorContains(t,
		editing.Set(saga.Campaign, "pact-rules", campaigntest.Keys("full=5")...), "cannot be below")
}

func TestAGreaterSpellAtFiveBringsOneCollectionAndWithholdsPower(t *testing.T) {
	saga := indebted(t, "5")
	progress := saga.Play("pact.cast", "summoner=Vey spell=Wall", 6, 6, 6, 2).Progress
	require.Equal(t, pact.Full, progress.Outcome)
	require.EqualValues(t, pact.Mark, progress.SequelOutcome)
	require.Zero(t, vey(saga).Clock)
	require.Len(t, saga.Read[*pact.Patron]("Moth").Wishes, 1)

	require.ErrorContains(t, saga.Begin("pact.cast", "summoner=Vey magnitude=cantrip").
		Ready(), "Moth withholds its power")
	require.InDelta(t, 2, saga.Play("pact.rebuke", "summoner=Vey", 6, 6, 6).Progress.Values["harm"], 0)
	require.Zero(t, vey(saga).Clock)

	matters := saga.DueSoon()
	require.Len(t, matters, 1)
	require.Equal(t, "Power is withheld. A mark: Grey eyes", matters[0].What)
	answering, err := play.Start(saga.Campaign, pact.Answer, matters[0].Action.Values...)
	require.NoError(t, err)
	saga.End(answering)
	require.NoError(t, saga.Begin("pact.cast", "summoner=Vey spell=Bolt").Ready())
	require.Empty(t, saga.DueSoon())
}

func TestAMarkStaysOnTheSheetUntilItIsClosedAndAGlimpseDoesNot(t *testing.T) {
	saga := indebted(t, "0")
	lines := func() int {
		page, err := pages.Of(saga.Campaign, saga.ID("Vey"), sheet.Players)
		require.NoError(t, err)
		for _, block := range page.Take("Ledger") {
			return len(block.(sheet.Table).Rows)
		}
		return 0
	}
	for _, demand := range []string{"mark", "mark", "glimpse"} {
		saga.Play("pact.collect", "summoner=Vey demand="+demand)
	}
	for _, name := range []string{"A mark from Vey", "A mark from Vey (2)", "A glimpse of the collector from Vey"} {
		require.Error(t, saga.Begin("pact.cast", "summoner=Vey").Ready())
		saga.Play("pact.answer", "collection="+name)
	}
	require.Equal(t, 2, lines())
	saga.Play("pact.answer", "collection=A mark from Vey")
	require.Equal(t, 1, lines())
}

func TestATitheHarmsAndSlowsUntilARest(t *testing.T) {
	saga := indebted(t, "3")
	saga.Session("pact.collect", "summoner=Vey").Choose("roll").Roll(3).Accept("terms", "what=A finger harm=3").Book()
	require.Equal(t, [3]int{0, 3, 1}, [3]int{vey(saga).Clock, vey(saga).Harm, vey(saga).Slowed})
	saga.Change("campaign", "date=+1")
	require.Zero(t, vey(saga).Slowed)
}

func TestDefianceLeavesPowerWithheld(t *testing.T) {
	saga := indebted(t, "0")
	saga.Play("pact.collect", "summoner=Vey", 1)
	saga.Play("pact.answer", "collection=A task from Vey defy=yes")
	require.EqualValues(t, "defies", vey(saga).Conduct)
	require.Error(t, saga.Begin("pact.cast", "summoner=Vey").Ready())
}

func TestARitualCostsTimeAndAPriceButNoTick(t *testing.T) {
	saga := indebted(t, "5")
	today := saga.View().Today()
	require.ErrorContains(t, saga.Begin("pact.cast", "summoner=Vey spell=Gate").Ready(), "needs a price")
	saga.Play("pact.cast", "summoner=Vey spell=Gate price=A year of dreams days=3 due=+30", 1, 1, 1)
	require.Equal(t, 5, vey(saga).Clock)
	require.Equal(t, today.Plus(3), saga.View().Today())
	require.Equal(t, today.Plus(30), saga.DueSoon()[0].Date)
	require.NoError(t, saga.Begin("pact.cast", "summoner=Vey spell=Bolt").Ready())
}

func TestTheLibraryHasSpellsOfEveryMagnitude(t *testing.T) {
	starters, err := library.Starters(campaigntest.Files().World, pact.SpellKind)
	require.NoError(t, err)
	counts := map[pact.Magnitude]int{}
	for _, spell := range starters {
		counts[spell.(*pact.Spell).Magnitude]++
	}
	require.Equal(t, map[pact.Magnitude]int{pact.Cantrip: 3, pact.Standard: 5, pact.Greater: 4, pact.Ritual: 2}, counts)
}

func TestTheDateStopsAtTheDeadlineOfAnOpenCollection(t *testing.T) {
	saga := indebted(t, "0")
	saga.Put("collection", "name=Errand summoner=Vey due=+10")
	today := saga.View().Today()
	stop, err := agenda.NextStop(saga.Campaign, today.Plus(30))
	require.NoError(t, err)
	require.Equal(t, today.Plus(10), stop)
	saga.Change("campaign", "date=+30")
	require.Len(t, saga.DueSoon(), 1)
}

func TestAPushIsSaidToBeFreeWhenTheClockFillsAnyway(t *testing.T) {
	casting := indebted(t, "5").Session("pact.cast", "summoner=Vey spell=Bolt").RollAll(3, 3, 3)
	require.Contains(t, casting.Progress.Prompt.Text, "fills either way")
	require.Contains(t, casting.Choose("take").Choose("mark").Story(), "the rest of this scene")
}
