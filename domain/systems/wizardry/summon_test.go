package wizardry_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/editing"
	"khatam/domain/pages"
	"khatam/domain/play"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/wizardry"
	"khatam/persistence/campaigntest"
)

const (
	pair = "wizard=Wyrmhere demon=Ycorax "
	list = "Wyrmhere's preparation for Ycorax"
	six  = `additions=["Swords",{"what":"Falgar","sort":"assistant"},"Armour",{"what":"Blood","sort":"ingredient"},{"what":"Incense","sort":"ingredient"},{"what":"Arm","sort":"practice"}]`
)

// tower holds the wizard and the demon of the article's example, with 40 POW at hand.
func tower(t *testing.T) *campaigntest.Saga {
	saga := campaigntest.Empty(t)
	saga.Put("wizard", `name=Wyrmhere skill=54 int=17 pow=16 purse=[2000]
		sources=[{"name":"Cat","pow":8},{"name":"Falgar","sort":"assistant","pow":7},{"name":"Crystal","sort":"crystal","pow":10}]`)
	saga.Put("outer-demon", "name=Ycorax rank=3 pow=14")
	return saga
}

func prepared(t *testing.T) *campaigntest.Saga {
	saga := tower(t)
	saga.Play("wizardry.prepare", pair+six, 50, 54, 1, 1, 1, 1, 1)
	return saga
}

func wizard(saga *campaigntest.Saga) *wizardry.Wizard {
	return saga.Read[*wizardry.Wizard]("Wyrmhere")
}

func demon(saga *campaigntest.Saga) *wizardry.Demon {
	return saga.Read[*wizardry.Demon]("Ycorax")
}

func written(t *testing.T, page sheet.Page) string {
	data, err := json.Marshal(page)
	require.NoError(t, err)
	return string(data)
}

func TestWhereSuccessEndsAndFumblesBegin(t *testing.T) {
	for keys, edges := range map[string][2]int{
		"skill=70": {70, 95}, "skill=84": {84, 97}, "skill=130": {95, 99}, "skill=10 resistance=40": {0, 81},
	} {
		for roll, want := range map[int]ritual.Outcome{edges[0]: wizardry.Summoned, edges[0] +
			1: wizardry.Failed, edges[1] - 1: wizardry.Failed, edges[1]: wizardry.Fumble} {
			if roll > 0 {
				require.Equal(t, want, campaigntest.Rehearse(t, wizardry.Summon, keys).
					Rest(roll).Progress.Outcome, "%s on %d", keys, roll)
			}
		}
	}
}

func TestWyrmheresChancesWithSixPreparationsOrSeven(t *testing.T) {
	for _, preparations := range []string{"6", "7"} {
		odds := campaigntest.Rehearse(t, wizardry.Summon, "skill=54 limit=6 preparations="+preparations).Odds()
		require.InDeltaMapValues(t, ritual.Odds{"summoned": 0.84, "failed": 0.12, "fumble": 0.04}, odds, 1e-12)
	}
	briefing := written(t,
		campaigntest.Rehearse(t, wizardry.Summon, "skill=54 limit=6 preparations=6 rank=3").Plan.Briefing())
	for _, figure := range []string{"18 × d100 L", "1d3 + 3", "10 + 3d10"} {
		require.Contains(t, briefing, figure)
	}
}

func TestAHeroPointAndTooLittlePOWChangeTheOdds(t *testing.T) {
	require.InDeltaMapValues(t, ritual.Odds{"summoned": 0.84 * 1.04, "failed": 0.12 * 1.04, "fumble": 0.04 * 0.04},
		campaigntest.Rehearse(t, wizardry.Summon, "skill=84 hero-point=fumble").Odds(), 1e-12)
	// 3d10 comes to 16 or less half of the time.
	require.InDeltaMapValues(t, ritual.Odds{"summoned": 0.42, "failed": 0.54, "fumble": 0.04},
		campaigntest.Rehearse(t, wizardry.Summon, "skill=84 rank=3 pow=26").Odds(), 1e-12)
}

func TestAFailedConsecrationIsTriedAgainWithoutPayingAgain(t *testing.T) {
	saga := tower(t)
	require.Equal(t, wizardry.SomeReady,
		saga.Play("wizardry.prepare", pair+six, 50, 1, 55, 1, 1, 1, 1).Progress.Outcome)
	require.InDelta(t, 0.79, saga.Session("wizardry.summon", pair).Odds()[wizardry.Summoned], 1e-12)
	saga.Play("wizardry.prepare", pair, 54)
	require.InDelta(t, 0.84, saga.Session("wizardry.summon", pair).Odds()[wizardry.Summoned], 1e-12)
	require.Contains(t, saga.Shown("Wyrmhere"), `"lunars":1100,`)
	require.ErrorContains(t, saga.Begin("wizardry.prepare", pair).Ready(), "add something")
}

func TestUpkeepIsOwedWeeklyForItemsAndIngredients(t *testing.T) {
	saga := prepared(t)
	require.Equal(t, "Upkeep of 40 L and 4 POW a week", saga.DueSoon()[0].What)
	saga.Change("campaign", "date=+15")
	require.ErrorContains(t, saga.Begin("wizardry.summon", pair).Ready(), "upkeep")
	saga.Play("wizardry.upkeep", "preparation="+list)
	require.Contains(t, saga.Shown("Wyrmhere"), `"lunars":1020,`)
	require.Equal(t, 4, wizard(saga).Spent)
	require.Equal(t, saga.View().Today().Plus(6), saga.DueSoon()[0].Date)

	saga.Play("wizardry.upkeep", "lapse=yes preparation="+list)
	require.Empty(t, saga.DueSoon())
	require.InDelta(t, 0.64, saga.Session("wizardry.summon", pair).Roll(1).Progress.Prompt.Chances()[0], 1e-12)
}

func TestPOWIsDrawnFromEachSourceInTurnAndOnlyTheLivingRecover(t *testing.T) {
	saga := prepared(t)
	values := saga.Play("wizardry.summon",
		pair+`draw=[{"from":"A goat","pow":3},{"from":"Falgar","pow":2}]`, 2, 84, 5, 5, 6).Progress.Values
	require.Equal(t, map[string]float64{"hours": 5, "chance": 84, "pow": 26}, values)
	spent := func() [4]int {
		w := wizard(saga)
		return [4]int{w.Sources[0].Spent, w.Sources[1].Spent, w.Sources[2].Spent, w.Spent}
	}
	require.Equal(t, [4]int{8, 2, 10, 3}, spent())
	require.Equal(t, "Bind it", saga.DueSoon()[0].Action.Label)
	saga.Change("campaign", "date=+1")
	require.Equal(t, [4]int{0, 0, 10, 0}, spent())
	require.NoError(t, editing.Do(saga.Campaign, saga.ID("Wyrmhere"), "Put 10 POW in Crystal"))
	require.Equal(t, [4]int{0, 0, 0, 10}, spent())
}

func TestAFailureLosesIngredientsAndKeepsItems(t *testing.T) {
	saga := prepared(t)
	saga.Session("wizardry.summon", pair).Roll(1).Accept("interrupt", "").Book()
	ready := map[string]bool{}
	for _, addition := range saga.Read[*wizardry.List](list).Additions {
		ready[addition.What] = addition.Ready
	}
	require.Equal(t, map[string]bool{"Swords": true, "Armour": true, "Falgar": false, "Arm": false}, ready)
}

func TestAFumbleLoosesTheDemonAndItsDismissalBansItForAYearAndADay(t *testing.T) {
	saga := prepared(t)
	saga.Change("Wyrmhere", "hero-points=1 ward=yes")
	saga.Change("Ycorax", "summoning-resistance=10 binding-resistance=2")
	story := saga.Session("wizardry.summon", pair+"hero-point=fumble ward=4").Rest(1, 100, 95, 1, 1, 1)
	require.Contains(t, story.Story(), "A Ward of 4 POW")
	story.Book()
	require.Zero(t, wizard(saga).HeroPoints)
	require.ErrorContains(t, saga.Begin("wizardry.bind", pair+"service=serve").Ready(), "is in none")

	require.InDelta(t, 1-0.56*0.56,
		saga.Session("wizardry.dismiss", "demon=Ycorax tries=2").Odds()[wizardry.Dismissed], 1e-12)
	saga.Play("wizardry.dismiss", "demon=Ycorax", 44)
	saga.Play("wizardry.upkeep", "lapse=yes preparation="+list)
	saga.Change("campaign", "date=+365")
	require.ErrorContains(t, saga.Begin("wizardry.summon", pair).Ready(), "cannot come back until")
	saga.Change("campaign", "date=+1")
	require.NoError(t, saga.Begin("wizardry.summon", pair).Ready())
}

func TestAFumbleWithTooLittlePOWBringsTheWrongDemon(t *testing.T) {
	saga := prepared(t)
	saga.Change("Wyrmhere", "sources=")
	saga.Session("wizardry.summon", pair).Roll(1, 97).RollAll(9, 9, 9).
		Fill("other", "name=Gnash rank=5 chaos=yes").Roll(25).Book()
	require.NotZero(t, saga.Read[*wizardry.Demon]("Gnash").Loose)
	require.Zero(t, demon(saga).Loose)
	require.Equal(t, wizardry.Tainted, wizard(saga).Taint)
	require.Equal(t, 15, wizard(saga).Spent)
}

func TestASigilHoldsUntilItBreaks(t *testing.T) {
	saga := tower(t)
	saga.Play("wizardry.summon", pair+"fails=+50", 1, 1, 1, 1, 1)
	saga.Change("campaign", "date=+50")
	require.Contains(t, saga.Shown("Ycorax"), `"held":true`)
	require.ErrorContains(t, saga.Begin("wizardry.bind", pair+"service=serve").Ready(), "failed on")
	require.ErrorContains(t, saga.Begin("wizardry.dismiss", pair).Ready(), "failed on")
	breaking, err := play.Start(saga.Campaign, wizardry.Break, saga.DueSoon()[0].Action.Values...)
	require.NoError(t, err)
	saga.End(breaking)
	require.Contains(t, saga.Shown("Ycorax"), `"held":false`)
	require.Equal(t, "Dismiss it", saga.DueSoon()[0].Action.Label)
}

func TestAPurseThatWasNeverFilledOnlyTalliesCosts(t *testing.T) {
	saga := tower(t)
	saga.Change("Wyrmhere", "purse=")
	saga.Play("wizardry.prepare", pair+"additions=Swords", 50, 1)
	require.Empty(t, saga.Session("wizardry.prepare", pair+"additions=Bell").Plan.Warnings)
	page, err := pages.Of(saga.Campaign, saga.ID("Wyrmhere"), sheet.GM)
	require.NoError(t, err)
	require.Contains(t, written(t, page), "Spent so far")
}

func TestPOWIsTakenFromTheSourcesThatGaveItThoughTheListHasChanged(t *testing.T) {
	saga := tower(t)
	summoning := saga.Session("wizardry.summon", pair).Rest(1, 1, 1, 1, 1) // 8 from the Cat, and 5 from Falgar
	saga.Change("Wyrmhere",
		`sources=[{"name":"A goat","sort":"sacrifice","pow":3},{"name":"Cat","pow":8},{"name":"Falgar","sort":"assistant","pow":7}]`)
	summoning.Book()
	require.Equal(t, []wizardry.Source{
		{Name: "A goat", Sort: "sacrifice", POW: 3},
		{Name: "Cat", Sort: "familiar", POW: 8, Spent: 8},
		{Name: "Falgar", Sort: "assistant", POW: 7, Spent: 5},
	}, wizard(saga).Sources)
}

func TestASourceWithNoNameGoesByItsSort(t *testing.T) {
	saga := tower(t)
	saga.Change("Wyrmhere", `sources=[{"sort":"crystal","pow":10,"spent":4}]`)
	require.NoError(t, editing.Do(saga.Campaign, saga.ID("Wyrmhere"), "Put 4 POW in Stored POW"))
}

func twoCrystals(t *testing.T) *campaigntest.Saga {
	saga := tower(t)
	saga.Change("Wyrmhere", `sources=[{"sort":"crystal","pow":10,"spent":4},{"sort":"crystal","pow":20,"spent":4}]`)
	return saga
}

func spentOfEach(saga *campaigntest.Saga) (spent []int) {
	for _, source := range wizard(saga).Sources {
		spent = append(spent, source.Spent)
	}
	return spent
}

func TestEitherOfTwoCrystalsOfOneNameCanBeFilled(t *testing.T) {
	saga := twoCrystals(t)
	require.NoError(t, editing.Do(saga.Campaign, saga.ID("Wyrmhere"), wizard(saga).QuickActions()[1].Label))
	require.Equal(t, []int{4, 0}, spentOfEach(saga))
}

func TestTwoCrystalsOfOneNameAreEachDrainedThoughTheListHasChanged(t *testing.T) {
	saga := twoCrystals(t)
	summoning := saga.Session("wizardry.summon", pair).Rest(1, 1, 1, 1, 1) // 6 from the first, and 7 from the second
	saga.Change("Wyrmhere",
		`sources=[{"name":"Cat","pow":8},{"sort":"crystal","pow":10,"spent":4},{"sort":"crystal","pow":20,"spent":4}]`)
	summoning.Book()
	require.Equal(t, []int{0, 10, 11}, spentOfEach(saga))
}
