package solomonic_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/agenda"
	"khatam/domain/ritual"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic"
	"khatam/persistence/campaigntest"
)

const cast = "solomonic.cast"

func TestAMissCostsStrengthAndFatigue(t *testing.T) {
	for keys, want := range map[string]struct {
		outcome ritual.Outcome
		lost    float64
	}{
		"level=12": {solomonic.Cast, 0}, "level=16": {solomonic.Strained, 0}, "level=17": {solomonic.Strained, 1}, "level=36": {solomonic.Strained, 4},
		"level=37": {solomonic.Unconscious, 5}, "level=11 fatigue=4": {solomonic.Strained, 0}, "level=12 fatigue=4": {solomonic.Unconscious, 1},
	} {
		p := campaigntest.Rehearse(t, solomonic.Casting, "art=10 "+keys).Roll(2)
		require.Equal(t, want.outcome, p.Progress.Outcome, keys)
		require.Equal(t, want.lost, p.Progress.Values["fatigue-lost"], keys)
	}
	saga := served(t)
	saga.Change("solomonic-rules", "fatigue=up")
	saga.Play(cast, "sahir=Arkhaman naranj=Sleep level=23", 2)
	require.Equal(t, []int{8 - 6, 2}, []int{arkhaman(saga).Spirits[0].Strength, arkhaman(saga).Fatigue})
}

func TestConfidenceComesAfterTheDie(t *testing.T) {
	saga := served(t)
	const keys = "sahir=Arkhaman naranj=Sleep level=20"
	require.NotContains(t, saga.Session(cast, keys).Roll(5).Offered(), "casting-confidence-1")
	require.NotContains(t, saga.Session(cast, keys).RollAll(0, 0).Offered(), "casting-confidence-1")
	p := saga.Session(cast, keys).Roll(2)
	require.NotContains(t, p.Offered(), "casting-confidence-2", "his score is 1")
	p.Accept("casting-confidence-1", "").Book()
	require.Equal(t, solomonic.Cast, p.Progress.Outcome)
	require.Equal(t, []int{8, 2}, []int{arkhaman(saga).Spirits[0].Strength, arkhaman(saga).ConfidencePoints})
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
		saga := served(t)
		saga.Put("spirit", "name=Other")
		saga.Change("Arkhaman", c.sheet)
		before, p := saga.Contents(), saga.Session(cast, "sahir=Arkhaman "+c.keys)
		require.ErrorContains(t, p.RollTheRest(saga.Dice()), c.rule)
		require.Equal(t, before, saga.Contents())
		require.NoError(t, p.Overrule())
		require.NoError(t, p.RollTheRest(saga.Dice()))
		p.Book()
		saga.Sound()
	}
}

func TestWorkingThroughAnAbility(t *testing.T) {
	saga := served(t)
	const keys = "sahir=Arkhaman naranj=Sleep with-ability=yes audience=9 watcher=4"
	// Communication 1, Area Lore 3 and Storytelling's bonus hold the audience on a 4.
	require.Equal(t, 15.0, saga.Session(cast, keys).Roll(3).Figure("Casting bonus"))
	p := saga.Session(cast, keys).Roll(4)
	require.Equal(t, 15+3.0, p.Figure("Casting bonus"))
	require.Contains(t, p.Roll(5, 2, 3).Story(), "Die +4 against 7. Rolled 3. Sees through it.")
}

func TestRitualsCostVisAndTaxFinesse(t *testing.T) {
	saga := served(t)
	saga.Put("character", "name=Magus resistance=12")
	p := saga.Session(cast, "sahir=Arkhaman naranj=Words target=Magus resistance=0 level=10 vis.Vim=1")
	require.Equal(t, []float64{15 + 2, 1 + 2 + 1}, []float64{p.Figure("Casting bonus"), p.Figure("Botch dice")})
	p.Rest(5).Book()
	require.Equal(t, map[string]int{"Ignem": 8, "Vim": 5, "Mentem": 2}, show(t, saga, "Arkhaman").Vis)

	p = saga.Session(cast, "sahir=Arkhaman naranj=Sleep target=Magus")
	// Perception 1, Finesse 2 with its specialty, and Travel's bonus.
	require.Equal(t, []float64{6, 6}, []float64{p.Figure("Finesse roll"), p.Figure("Ease Factor")})
	require.Equal(t, solomonic.Disrupted, p.RollAll(0, 0).Progress.Outcome)
	require.NoError(t, p.StepBack())
	// Might 10 + Penetration 3 − level 15, and 10 for the Astrology ritual on the same target.
	require.Equal(t, 8.0, p.Roll(2, 5).Progress.Values["penetration"])
	require.Contains(t, p.Story(), "Magus resists it")

	saga.Session(cast, "sahir=Arkhaman naranj=Sleep").Accept("cancel-0", "").Rest(5).Book()
	require.Empty(t, arkhaman(saga).Effects)
}

func TestADistractedSpiritDropsItsRituals(t *testing.T) {
	saga := served(t)
	saga.Play(cast, "sahir=Arkhaman naranj=Words", 5)
	// Stamina 2 and Concentration 2 with its specialty, against 15 − 3.
	require.Equal(t, solomonic.Held, saga.Play("solomonic.concentrate", "sahir=Arkhaman by=hurt", 7).Progress.Outcome)
	saga.Play("solomonic.concentrate", "sahir=Arkhaman by=hurt", 6)
	require.Empty(t, arkhaman(saga).Effects)

	saga.Play(cast, "sahir=Arkhaman naranj=Words", 5)
	saga.Play("solomonic.dismiss", "sahir=Arkhaman spirit=Kharrat")
	require.Empty(t, arkhaman(saga).Effects)
}

func TestTravelsDelayBecomesADueDate(t *testing.T) {
	for delay, want := range map[string]string{"Season": "1 Summer 1220", "Moon": "10 Spring 1220", "Sun": "1 Spring 1220"} {
		saga := served(t)
		saga.Change("Haze", "parameter="+delay)
		saga.Play(cast, "sahir=Arkhaman naranj=Haze", 9)
		due := arkhaman(saga).Effects[0].Manifests
		require.Equal(t, want, due.String())
		matters, err := agenda.List(saga.Campaign, due, due, 10, sheet.GM)
		require.NoError(t, err)
		require.Len(t, matters, 1)
		require.Equal(t, "Haze manifests", matters[0].What)
		saga.Change("campaign", "date="+due.Plus(1).String())
		require.Empty(t, arkhaman(saga).Effects)
	}
}

func TestTheSideEffectsOfTravelAndPhysic(t *testing.T) {
	saga := served(t)
	saga.Change("Haze", "parameter=Immediate")
	saga.Play(cast, "sahir=Arkhaman naranj=Haze ritual=yes", 9)
	require.Equal(t, 5.0, saga.Session("solomonic.roll", "who=Arkhaman ability=Second Sight").Figure("Second Sight"))

	saga.Put("naranj", "name=Balm guideline=wound-recovery-6 parameter=Mild")
	saga.Change("Arkhaman", `arts.physic=5 naranjs.5=Balm wounds=["Light","Medium"]`)
	saga.Play(cast, "sahir=Arkhaman naranj=Balm ritual=yes side-effect=lifts-wounds target=Arkhaman dormant=yes", 9, 9)
	require.Equal(t, -4, show(t, saga, "Arkhaman").Penalty)
	saga.Play("solomonic.cancel", "sahir=Arkhaman ritual=balm")
	require.Equal(t, -3, show(t, saga, "Arkhaman").Penalty, "once released, Mild reaches a Light wound")
}

func TestTheBreakthroughs(t *testing.T) {
	saga := served(t)
	saga.Change("Arkhaman", `virtues=["Spontaneous Solomonic Spells","Independent Solomonic Magic"] naranjs=Sleep`)
	p := saga.Play(cast, "sahir=Arkhaman naranj=Haze level=10 manner=spontaneous", 3)
	require.Equal(t, []float64{(3 + 20) / 2, 1}, []float64{p.Progress.Values["total"], p.Progress.Values["fatigue-lost"]})
	require.Equal(t, solomonic.FellShort, saga.Play(cast, "sahir=Arkhaman naranj=Haze level=5 manner=effortless").Progress.Outcome)
	require.Equal(t, 8, arkhaman(saga).Spirits[0].Strength)

	// With no Gift and no spirit there is no cap, no Strength, and his own Penetration.
	p = saga.Play(cast, "sahir=Arkhaman naranj=Sleep independent=yes resistance=2", 9)
	require.Subset(t, p.Progress.Values, map[string]float64{"total": 16, "penetration": 16 + 2 - 15})
}
