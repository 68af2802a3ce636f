package circles_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/pages"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/circles"
	"khatam/persistence/campaigntest"
)

// held has Orsk, of level 6 and M.E. 15, in control of the lesser Imp and the greater Baal.
func held(t *testing.T) *campaigntest.Saga {
	saga := campaigntest.Empty(t)
	saga.Put("circle-maker", "name=Orsk level=6 me=15 ppe=120")
	saga.Put("being", "name=Imp standing=controlled master=Orsk attempts=2")
	saga.Put("being", "name=Baal order=greater standing=controlled master=Orsk")
	return saga
}

func being(saga *campaigntest.Saga, name string) *circles.Being {
	return saga.Read[*circles.Being](name)
}

// threeOfFive is the chance of freedom where so many faces of the d20 save.
func threeOfFive(faces float64) float64 {
	p, q := faces/20, 1-faces/20
	return 10*p*p*p*q*q + 5*p*p*p*p*q + p*p*p*p*p
}

func TestWorkedBattles(t *testing.T) {
	for keys, chance := range map[string]float64{
		"me=15": 53.0 / 512, "me=15 bonus=3": 0.31744, "me=20": 0, "me=10 bonus=10": 1,
	} {
		require.InDelta(t, chance, campaigntest.Rehearse(t, circles.Battle, keys).Odds()[circles.Free], 1e-12, keys)
	}
}

func TestASaveMustBeatTheMEAndRollingStopsAtThree(t *testing.T) {
	require.Equal(t, circles.Submits,
		campaigntest.Rehearse(t, circles.Battle, "me=15").Rest(15, 15, 15).Progress.Outcome)
	require.Equal(t, circles.Free, campaigntest.Rehearse(t, circles.Battle, "me=15").
		Rest(16, 1, 1, 16, 16).Progress.Outcome)
}

func TestANaturalTwentySavesByHouseRule(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Change("circles-rules", "natural-20=yes")
	require.InDelta(t, threeOfFive(1), saga.Session("circles.battle", "me=25").Odds()[circles.Free], 1e-12)
	briefing := saga.Session("circles.battle", "me=25").Plan.Briefing()
	require.Equal(t, "20", briefing.Take("Against M.E. 25")[0].(sheet.Table).Rows[0][1].Text,
		"what it saves on, with no bonus")
}

func TestTheBonusThatMEGives(t *testing.T) {
	saga := held(t)
	for me, bonus := range map[string]string{
		"16": "0", "17": "1", "18": "2", "19": "2", "21": "3", "22": "4", "29": "7", "30": "8", "40": "8",
	} {
		saga.Change("Imp", "me="+me)
		require.Contains(t, saga.Shown("Imp"), `"save-bonus":`+bonus+",", me)
	}
}

func TestRoomAndTheCirclesSaveByLevel(t *testing.T) {
	saga := held(t)
	for level, want := range map[string][3]string{
		"1": {"0", "16", "none"}, "6": {"3", "16", "3 lesser, or 1 greater and 1 lesser"},
		"7":  {"3", "17", "3 lesser, or 1 greater and 1 lesser"},
		"14": {"7", "18", "7 lesser, or 3 greater and 1 lesser"},
	} {
		saga.Change("Orsk", "level="+level)
		require.Contains(t, saga.Shown("Orsk"), `"room":`+want[0]+",")
		require.Contains(t, saga.Shown("Orsk"), `"circle-save":`+want[1])
		page, err := pages.Of(saga.Campaign, saga.ID("Orsk"), sheet.GM)
		require.NoError(t, err)
		require.Equal(t, want[2], page.Take("Control")[0].(sheet.Facts)[0].Value.Text)
	}
	require.InDelta(t, 4.0/20, campaigntest.Rehearse(t, circles.Enter, "level=7").Odds()[circles.Enters], 1e-12)
}

func TestTheBonusBuildsUpToItsLimit(t *testing.T) {
	saga := held(t)
	saga.Change("campaign", "date=in 3 months")
	require.Contains(t, saga.Shown("Imp"), `"built-up":3,`)
	require.Contains(t, saga.Shown("Baal"), `"built-up":6,`)
	saga.Change("campaign", "date=in 9 months")
	require.Contains(t, saga.Shown("Imp"), `"built-up":10,`)
	require.Contains(t, saga.Shown("Baal"), `"built-up":14,`)
}

func TestTodayWarnsWhoMayRebelNextAndWithWhatChance(t *testing.T) {
	saga := held(t)
	first := saga.DueSoon()[0]
	require.Equal(t, "Baal", first.Name)
	require.Equal(t, saga.View().Today().Plus(14), first.Date)
	require.Equal(t, "May try to break free of Orsk, at +1: its chance is 16.3%", first.What)
	require.Empty(t, first.Action.Label)

	saga.Change("campaign", "date=in 3 months")
	imp := saga.DueSoon()[1]
	require.Equal(t, "May try to break free of Orsk, at +3: its chance is 31.7%", imp.What)
	require.Equal(t, "circles.battle", imp.Action.Procedure)
}

func TestAttemptsSpendTheBonusUntilTheWillIsBroken(t *testing.T) {
	saga := held(t)
	for range 2 {
		require.ErrorContains(t, saga.Begin("circles.battle", "being=Imp").Ready(), "cannot try again until")
		saga.Change("campaign", "date=in 2 months")
		saga.Play("circles.battle", "being=Imp", 13, 13, 13)
		require.Contains(t, saga.Shown("Imp"), `"built-up":0,`)
	}
	saga.Change("campaign", "date=in 4 months")
	require.ErrorContains(t, saga.Begin("circles.battle", "being=Imp").Ready(), "is broken")
	require.Len(t, saga.DueSoon(), 1)

	for provocation, bonus := range map[string]float64{
		"cruelty": 1, "humiliation": 2, "deadly-force": 8,
		"repugnant": 2, "abhorrent": 6, "loved-one": 10, "suicide": 16,
	} {
		provoked := saga.Session("circles.battle", "being=Imp provocation="+provocation)
		require.NoError(t, provoked.Ready())
		require.InDelta(t, 4+bonus, provoked.Figure("Save against submission"), 0)
	}
	saga.Play("circles.battle", "being=Imp provocation=cruelty", 10, 10, 10)
	require.Equal(t, 2, being(saga, "Imp").Used)
	saga.Play("circles.battle", "being=Imp provocation=cruelty", 15, 15, 15)
	require.Equal(t, circles.Loose, being(saga, "Imp").Standing)
}

func TestAYearsForecast(t *testing.T) {
	// M.E. 10 gives 6 to 9 attempts, all of which a lesser being makes in a year, each at +1.
	holds := 0.0
	for attempts := 6.0; attempts <= 9; attempts++ {
		holds += math.Pow(1-threeOfFive(6), attempts) / 4
	}
	require.InDeltaMapValues(t, ritual.Odds{
		circles.Broken: holds, circles.Free: 1 - holds,
	}, campaigntest.Rehearse(t, circles.Forecast, "me=15").Odds(), 1e-12)
	require.InDelta(t, math.Pow(1-threeOfFive(9), 3),
		campaigntest.Rehearse(t, circles.Forecast, "me=15 patience=4").Odds()[circles.Serves], 1e-12)

	saga := held(t)
	saga.Change("campaign", "date=in 5 months")
	require.InDelta(t, (1-threeOfFive(10))*(1-threeOfFive(6)),
		saga.Session("circles.forecast", "being=Imp").Odds()[circles.Broken], 1e-12)
}
