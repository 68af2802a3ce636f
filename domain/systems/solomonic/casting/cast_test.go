package casting_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/agenda"
	"khatam/domain/campaign"
	"khatam/domain/editing"
	"khatam/domain/pages"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/casting"
	"khatam/domain/systems/solomonic/model"
	"khatam/persistence/campaigntest"
	"khatam/persistence/campaigntest/arstest"
)

func TestAMissCostsStrengthAndFatigue(t *testing.T) {
	for keys, want := range map[string]struct {
		outcome ritual.Outcome
		lost    float64
	}{
		"level=12": {casting.Cast, 0}, "level=16": {casting.Strained, 0},
		"level=17": {casting.Strained, 1}, "level=36": {casting.Strained, 4},
		"level=37":           {casting.Unconscious, 5},
		"level=11 fatigue=4": {casting.Strained, 0},
		"level=12 fatigue=4": {casting.Unconscious, 1},
	} {
		p := campaigntest.Rehearse(t, casting.Casting, "art=10 "+keys).Roll(2)
		require.Equal(t, want.outcome, p.Progress.Outcome, keys)
		require.Equal(t, want.lost, p.Progress.Values["fatigue-lost"], keys)
	}
	saga := arstest.Served(t)
	saga.Change("solomonic-rules", "fatigue=up")
	saga.Play(model.CastKey, "sahir=Arkhaman naranj=Sleep level=23", 2)
	require.Equal(t, []int{8 - 6, 2}, []int{arstest.Arkhaman(saga).Spirits[0].Strength, arstest.Arkhaman(saga).Fatigue})
}

func TestConfidenceComesAfterTheDie(t *testing.T) {
	saga := arstest.Served(t)
	const keys = "sahir=Arkhaman naranj=Sleep level=20"
	require.NotContains(t, saga.Session(model.CastKey, keys).Roll(5).Offered(), "casting-confidence-1")
	require.NotContains(t, saga.Session(model.CastKey, keys).RollAll(0, 0).Offered(), "casting-confidence-1")
	p := saga.Session(model.CastKey, keys).Roll(2)
	require.NotContains(t, p.Offered(), "casting-confidence-2", "his score is 1")
	p.Accept("casting-confidence-1", "").Book()
	require.Equal(t, casting.Cast, p.Progress.Outcome)
	require.Equal(t, []int{8, 2}, []int{
		arstest.Arkhaman(saga).Spirits[0].Strength, arstest.Arkhaman(saga).ConfidencePoints,
	})
}

func TestWhatTheRulesForbid(t *testing.T) {
	for _, c := range []struct{ sheet, keys, rule string }{
		{"spirits=", "naranj=Sleep", "no spirit to cast through"},
		{"spirits.1.hold=", "naranj=Sleep", "Bargain with it first"},
		{"naranjs=", "naranj=Sleep", "has not learnt Sleep"},
		{"virtues=", "naranj=Sleep", "up to level 10, the Might of Kharrat"},
		{"fatigue=5", "naranj=Sleep", "is unconscious"},
		{"age=26", "naranj=Sleep vis.Vim=1", "1 Vim does not suit Sleep"},
		{"age=26", "naranj=Sleep ritual=yes", "has 2 pawns of Mentem, and cannot spend 3"},
		{"age=26", "naranj=Words vis.Vim=3", "can use 5 pawns on this"},
		{"age=26", "naranj=Haze with-ability=yes", "takes Magic Lore 3"},
		{"age=26", "naranj=Sleep manner=spontaneous", "takes the Virtue Spontaneous"},
		{"age=26", "naranj=Sleep independent=yes", "takes the Virtue Independent"},
		{"virtues.5=Bound Spells naranjs.2.through=Other", "naranj=Sleep spirit=Kharrat", "bound to another spirit"},
	} {
		saga := arstest.Served(t)
		saga.Put("spirit", "name=Other")
		saga.Change("Arkhaman", c.sheet)
		before, p := saga.Contents(), saga.Session(model.CastKey, "sahir=Arkhaman "+c.keys)
		require.ErrorContains(t, p.RollTheRest(saga.Dice()), c.rule)
		require.Equal(t, before, saga.Contents())
		require.NoError(t, p.Overrule())
		require.NoError(t, p.RollTheRest(saga.Dice()))
		p.Book()
		saga.Sound()
	}
}

func TestWorkingThroughAnAbility(t *testing.T) {
	saga := arstest.Served(t)
	const keys = "sahir=Arkhaman naranj=Sleep with-ability=yes audience=9 watcher=4"
	// Communication 1, Area Lore 3 and Storytelling's bonus hold the audience on a 4.
	require.Equal(t, 15.0, saga.Session(model.CastKey, keys).Roll(3).Figure("Casting bonus"))
	p := saga.Session(model.CastKey, keys).Roll(4)
	require.Equal(t, 15+3.0, p.Figure("Casting bonus"))
	require.Contains(t, p.Roll(5, 2, 3).Story(), "Die +4 against 7. Rolled 3. Sees through it.")
}

func TestRitualsCostVisAndTaxFinesse(t *testing.T) {
	saga := arstest.Served(t)
	saga.Put("character", "name=Magus resistance=12")
	p := saga.Session(model.CastKey, "sahir=Arkhaman naranj=Words target=Magus resistance=0 level=10 vis.Vim=1")
	require.Equal(t, []float64{15 + 2, 1 + 2 + 1}, []float64{p.Figure("Casting bonus"), p.Figure("Botch dice")})
	p.Rest(5).Book()
	require.Equal(t, map[string]int{"Ignem": 8, "Vim": 5, "Mentem": 2}, arstest.Show(t, saga, "Arkhaman").Vis)

	p = saga.Session(model.CastKey, "sahir=Arkhaman naranj=Sleep target=Magus")
	// Perception 1, Finesse 2 with its specialty, and Travel's bonus.
	require.Equal(t, []float64{6, 6}, []float64{p.Figure("Finesse roll"), p.Figure("Ease Factor")})
	require.Equal(t, casting.Disrupted, p.RollAll(0, 0).Progress.Outcome)
	require.NoError(t, p.StepBack())
	// Might 10 + Penetration 3 − level 15, and 10 for the Astrology ritual on the same target.
	require.Equal(t, 8.0, p.Roll(2, 5).Progress.Values["penetration"])
	require.Contains(t, p.Story(), "Magus resists it")

	saga.Session(model.CastKey, "sahir=Arkhaman naranj=Sleep").Accept("cancel-0", "").Rest(5).Book()
	require.Empty(t, arstest.Arkhaman(saga).Effects)
}

func TestADistractedSpiritDropsItsRituals(t *testing.T) {
	saga := arstest.Served(t)
	saga.Play(model.CastKey, "sahir=Arkhaman naranj=Words", 5)
	// Stamina 2 and Concentration 2 with its specialty, against 15 − 3.
	require.Equal(t, casting.Held, saga.Play("solomonic.concentrate", "sahir=Arkhaman by=hurt", 7).Progress.Outcome)
	saga.Play("solomonic.concentrate", "sahir=Arkhaman by=hurt", 6)
	require.Empty(t, arstest.Arkhaman(saga).Effects)

	saga.Play(model.CastKey, "sahir=Arkhaman naranj=Words", 5)
	saga.Play("solomonic.dismiss", "sahir=Arkhaman spirit=Kharrat")
	require.Empty(t, arstest.Arkhaman(saga).Effects)
}

func TestTravelsDelayBecomesADueDate(t *testing.T) {
	for delay, want := range map[string]string{
		"Season": "1 Summer 1220", "Moon": "10 Spring 1220", "Sun": "1 Spring 1220",
	} {
		saga := arstest.Served(t)
		saga.Change("Haze", "parameter="+delay)
		saga.Play(model.CastKey, "sahir=Arkhaman naranj=Haze", 9)
		due := arstest.Arkhaman(saga).Effects[0].Manifests
		require.Equal(t, want, due.String())
		items, err := agenda.List(saga.Campaign, due, due, 10, sheet.GM)
		require.NoError(t, err)
		require.Len(t, items, 1)
		require.Equal(t, "Haze manifests", items[0].What)
		saga.Change("campaign", "date="+due.Plus(1).String())
		require.Empty(t, arstest.Arkhaman(saga).Effects)
	}
}

func TestTheSideEffectsOfTravelAndPhysic(t *testing.T) {
	saga := arstest.Served(t)
	saga.Change("Haze", "parameter=Immediate")
	saga.Play(model.CastKey, "sahir=Arkhaman naranj=Haze ritual=yes", 9)
	require.Equal(t, 5.0, saga.Session("solomonic.roll", "who=Arkhaman ability=Second Sight").Figure("Second Sight"))

	saga.Put("naranj", "name=Balm guideline=wound-recovery-6 parameter=Mild")
	saga.Change("Arkhaman", `arts.physic=5 naranjs.5=Balm wounds=["Light","Medium"]`)
	saga.Play(model.CastKey,
		"sahir=Arkhaman naranj=Balm ritual=yes side-effect=lifts-wounds target=Arkhaman dormant=yes", 9, 9)
	require.Equal(t, -4, arstest.Show(t, saga, "Arkhaman").Penalty)
	saga.Play("solomonic.cancel", "sahir=Arkhaman ritual=balm")
	require.Equal(t, -3, arstest.Show(t, saga, "Arkhaman").Penalty, "once released, Mild reaches a Light wound")
}

func TestTheBreakthroughs(t *testing.T) {
	saga := arstest.Served(t)
	saga.Change("Arkhaman", `virtues=["Spontaneous Solomonic Spells","Independent Solomonic Magic"] naranjs=Sleep`)
	p := saga.Play(model.CastKey, "sahir=Arkhaman naranj=Haze level=10 manner=spontaneous", 3)
	require.Equal(t, []float64{(3 + 20) / 2, 1}, []float64{
		p.Progress.Values["total"], p.Progress.Values["fatigue-lost"],
	})
	require.Equal(t, casting.FellShort,
		saga.Play(model.CastKey, "sahir=Arkhaman naranj=Haze level=5 manner=effortless").Progress.Outcome)
	require.Equal(t, 8, arstest.Arkhaman(saga).Spirits[0].Strength)

	// With no Gift and no spirit there is no cap, no Strength, and his own Penetration.
	p = saga.Play(model.CastKey, "sahir=Arkhaman naranj=Sleep independent=yes resistance=2", 9)
	require.Subset(t, p.Progress.Values, map[string]float64{"total": 16, "penetration": 16 + 2 - 15})
}

// playersRead gives every page that players can open.
func playersRead(t *testing.T, saga *campaigntest.Saga) (all string) {
	rows, err := saga.List(campaign.Query{})
	require.NoError(t, err)
	for _, row := range rows {
		if page, err := pages.Of(saga.Campaign, row.ID, sheet.Players); err == nil {
			all += fmt.Sprint(page)
		}
	}
	return all
}

func TestARitualNamesNoHiddenRecordToPlayers(t *testing.T) {
	for _, hidden := range []string{"Sleep", "Kharrat", "Arkhaman"} {
		saga := arstest.Served(t)
		saga.Change("Arkhaman", "abilities.Bargain.specialty= duties.1.what=Sweep duties.1.spirit=Kharrat")
		saga.Change(hidden, "hidden=yes")
		saga.Play("solomonic.cast", "sahir=Arkhaman naranj=Sleep ritual=yes ritual-vis.Mentem=2 level=10", 5)
		require.NotContains(t, playersRead(t, saga), hidden)
		saga.Play("solomonic.concentrate", "sahir=Arkhaman", 9)
		saga.Play("solomonic.duty", "sahir=Arkhaman")
		saga.Play("solomonic.dismiss", "sahir=Arkhaman spirit=Kharrat")
		saga.Play("solomonic.fatra-bayna", "sahir=Arkhaman", 2, 9, 5)
		require.NotContains(t, playersRead(t, saga), hidden)
		require.NoError(t, editing.Delete(saga.Campaign, saga.ID(hidden), true))
		require.NotContains(t, playersRead(t, saga), hidden)
	}
}

func TestNamesOfPowerCountOnceAndBotchAlone(t *testing.T) {
	saga := arstest.Served(t)
	saga.Put("naranj", "name=Shamash sort=name-of-power level=5")
	saga.Change("Arkhaman", "virtues.5.name=Invocation of Names of Power naranjs.5.naranj=Shamash")
	twice := saga.Session("solomonic.cast", "sahir=Arkhaman naranj=Sleep names.1.name=Shamash names.2.name=Shamash").
		Roll(5)
	require.Equal(t, 1.0, twice.Figure("Names of Power"))

	saga.Play("solomonic.cast", "sahir=Arkhaman naranj=Sleep vis.Mentem=2 names=Shamash", 0, 0)
	sahir := arstest.Show(t, saga, "Arkhaman")
	require.Equal(t, []int{18, 2, 8, 0}, []int{
		sahir.WarpingPoints, sahir.Vis["Mentem"],
		arstest.Arkhaman(saga).Spirits[0].Strength, arstest.Arkhaman(saga).Fatigue,
	})
}
