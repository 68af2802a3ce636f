package summoning_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/ritual"
	"khatam/domain/systems/solomonic/bayna"
	"khatam/domain/systems/solomonic/casting"
	"khatam/domain/systems/solomonic/summoning"
	"khatam/persistence/campaigntest"
	"khatam/persistence/campaigntest/arstest"
)

func TestDiscerning(t *testing.T) {
	saga := arstest.Pair(t)
	const keys = "sahir=Arkhaman spirit=Kharrat "
	require.NotContains(t, arstest.ForPlayers(t, saga, "Kharrat"), "Ignem")
	require.Equal(t, 2.0, saga.Session("solomonic.discern", keys+"sees=yes guess=magic").
		Figure("To gauge it"), "the wrong Lore leaves Intelligence alone")
	require.Equal(t, summoning.Unknown, saga.Play("solomonic.discern", keys, 0, 5).Progress.Outcome)

	require.Equal(t, summoning.Studied, saga.Play("solomonic.discern", keys, 2, 0, 5).Progress.Outcome)
	require.Contains(t, arstest.ForPlayers(t, saga, "Kharrat"), "Ignem")
	require.NotContains(t, arstest.ForPlayers(t, saga, "Kharrat"), "Magnitude")

	require.Equal(t, summoning.Gauged, saga.Play("solomonic.discern", keys, 2, 2).Progress.Outcome)
	require.Contains(t, arstest.ForPlayers(t, saga, "Kharrat"), "2, the usual offering")
	require.NotContains(t, arstest.ForPlayers(t, saga, "Kharrat"), "Might Pool")
}

func TestConnectionsMultiplyPenetration(t *testing.T) {
	saga := arstest.Pair(t)
	multiplier := func(keys string) float64 {
		return saga.Session("solomonic.summon", "sahir=Arkhaman spirit=Kharrat "+keys).Figure("Multiplier")
	}
	require.Equal(t, 6.0, multiplier("by-art=yes"), "the spell's True Name helps the art too")
	saga.Change("Arkhaman", "naranjs=")
	require.Equal(t, 1.0, multiplier("by-art=yes sympathies=likeness"), "sympathies need a connection")
	require.ErrorContains(t, saga.Begin("solomonic.summon", "sahir=Arkhaman spirit=Kharrat by-art=yes distant=yes").
		Ready(), "only through an Arcane Connection")

	saga.Put("arcane-connection", "name=Soot holder=Arkhaman target=Kharrat lasts=days")
	saga.Put("arcane-connection",
		"name=Horn holder=Arkhaman target=Kharrat lasts=years sympathies=signature expires=+2")
	require.Equal(t, 1+3+1+2.0, multiplier("by-art=yes sympathies=likeness,signature"))
	saga.Change("Arkhaman", "naranjs=Call")
	require.Equal(t, 1+5+1.0, multiplier(""), "the spell does not stack with another connection")
	saga.Change("campaign", "date=+2")
	saga.Change("Arkhaman", "naranjs=")
	require.Equal(t, 2.0, multiplier("by-art=yes"))
}

func TestTheAuraBearsOnBothSides(t *testing.T) {
	saga := arstest.Pair(t)
	saga.Put("place", "name=Pit realm=infernal aura=3")
	p := saga.Session("solomonic.summon", "sahir=Arkhaman spirit=Kharrat place=Pit vis.Vim=2")
	require.Equal(t, []float64{12 - 3 + 2, 13, 1 + 3 + 2}, []float64{
		p.Figure("Summoning bonus"), p.Figure("Magic Resistance"), p.Figure("Botch dice"),
	})
	saga.Change("solomonic-rules", "vis-botches=no")
	require.Equal(t, 4.0,
		saga.Session("solomonic.summon", "sahir=Arkhaman spirit=Kharrat place=Pit vis.Vim=2").Figure("Botch dice"))
}

func TestExtraTimeAndRetries(t *testing.T) {
	saga := arstest.Pair(t)
	saga.Change("Kharrat", "might=16")
	saga.Change("Arkhaman", "naranjs=")
	p := saga.Session("solomonic.summon", "sahir=Arkhaman spirit=Kharrat by-art=yes extra-time=2 vis.Ignem=1")
	require.Equal(t, []float64{3 + 10, 1 + 2 + 1}, []float64{p.Figure("Added to Penetration"), p.Figure("Botch dice")})
	// 19 + 13 − 16 only equals the resistance.
	require.Contains(t, p.Roll(5).Story(), "Resisted")
	p.Choose("again")
	require.Equal(t, []float64{12 - 3, 3, 1}, []float64{
		p.Figure("Summoning bonus"), p.Figure("Added to Penetration"), p.Figure("Botch dice"),
	})
	p.Rest(2).Book()
	require.Equal(t, summoning.Failed, p.Progress.Outcome)
	require.Equal(t, []int{1, 2, 11}, []int{
		arstest.Arkhaman(saga).Fatigue,
		arstest.Arkhaman(saga).LongFatigue,
		arstest.Show(t, saga, "Arkhaman").Vis["Ignem"],
	})
	require.NotContains(t, arstest.ForPlayers(t, saga, "Arkhaman summons Kharrat"),
		"16", "a failure does not tell players its Might")
}

func TestAnArtThatSummonsBelowMight(t *testing.T) {
	saga := arstest.Pair(t)
	saga.Change("Kharrat", "might=15")
	saga.Change("Arkhaman", "below-might=yes compels=yes")
	saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat", 2)
	require.Equal(t, -1, arstest.Arkhaman(saga).Spirits[0].Strength)
	require.NoError(t, saga.Begin("solomonic.cast", "sahir=Arkhaman naranj=Sleep").Ready())
}

func TestNamesOfPowerAddNoMoreThanFinesse(t *testing.T) {
	saga := arstest.Pair(t)
	saga.Put("naranj", "name=Nergal sort=name-of-power level=15")
	const keys = "sahir=Arkhaman spirit=Kharrat names=Nergal"
	require.ErrorContains(t, saga.Begin("solomonic.summon", keys).Ready(), "Invocation of Names of Power")
	saga.Change("Arkhaman", "virtues.5=Invocation of Names of Power naranjs.5=Nergal")
	require.Equal(t, 12+2.0, saga.Session("solomonic.summon", keys).Roll(3).Figure("Summoning bonus"))
	require.Equal(t, 12.0, saga.Session("solomonic.summon", keys).Roll(2).Figure("Summoning bonus"))
	require.Contains(t, saga.Session("solomonic.summon", keys).RollAll(0, 0).Story(), "ill will")
}

func TestAMindlessSpiritThatIsPresentServesOnceItIsSummoned(t *testing.T) {
	saga := arstest.Pair(t)
	saga.Change("Kharrat", "intelligent=no")
	saga.Change("Arkhaman", `spirits=[{"spirit":"Kharrat","hold":"captive","unsummoned":true}]`)
	saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat", 6)
	require.NoError(t, saga.Begin("solomonic.cast", "sahir=Arkhaman naranj=Sleep").Ready())
}

func TestASummonsStartsWithTheOneSpiritInReach(t *testing.T) {
	saga := arstest.Pair(t)
	saga.Put("arcane-connection", "name=Soot holder=Arkhaman target=Kharrat")
	session := saga.Begin("solomonic.summon", "sahir=Arkhaman")
	require.NoError(t, session.Adapt())
	require.Equal(t, "Arkhaman summons Kharrat", session.Plan.Title, "a spell and a connection lead to the same one")
}

func TestAnAstrologyRitualHelpsASummoningPenetrate(t *testing.T) {
	saga := arstest.Served(t)
	saga.Put("spirit", "name=Imp might=3")
	saga.Change("Arkhaman",
		`effects=[{"name":"Picture","art":"astrology","level":5,"spirit":"Kharrat","target":"Imp"}]`)
	require.Equal(t, 14+2+5-3.0,
		saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Imp", 2).Progress.Values["penetration"])
}

func TestExtraTimeTakesOnlyTheLevelsThatAreLeft(t *testing.T) {
	saga := arstest.Pair(t)
	saga.Change("Arkhaman", "fatigue=4")
	saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat by-art=yes extra-time=5", 5)
	require.Equal(t, []int{4, 1}, []int{arstest.Arkhaman(saga).Fatigue, arstest.Arkhaman(saga).LongFatigue})
}

func TestASpecialtyMatchesWholeWords(t *testing.T) {
	saga := arstest.Pair(t)
	saga.Put("place", "name=Ur")
	for specialty, want := range map[string]float64{"favours": 3, "urban folk": 3, "in Ur": 4} {
		saga.Change("Arkhaman", "abilities.Bargain.specialty="+specialty)
		require.Equal(t, 1+1+want, saga.Session("solomonic.bargain", "sahir=Arkhaman might=10 place=Ur").
			Figure("Bargaining bonus"), specialty)
	}
}

func TestWorkedSummoningBySpell(t *testing.T) {
	saga := arstest.Pair(t)
	p := saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat", 6)
	require.Equal(t, summoning.Summoned, p.Progress.Outcome)
	require.Subset(t, p.Progress.Values, map[string]float64{"total": 18, "strength": 8, "penetration": 26})
	require.Equal(t, 8, arstest.Arkhaman(saga).Spirits[0].Strength)
}

func TestWorkedVis(t *testing.T) {
	saga := arstest.Pair(t)
	p := saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat vis.Ignem=2 vis.Vim=1", 6)
	require.Equal(t, 18+5.0, p.Progress.Values["total"])
	require.Equal(t, map[string]int{"Ignem": 10, "Vim": 5, "Mentem": 2}, arstest.Show(t, saga, "Arkhaman").Vis)

	require.NoError(t, saga.Begin("solomonic.summon", "sahir=Arkhaman spirit=Kharrat vis.Ignem=10").Ready())
	require.ErrorContains(t, saga.Begin("solomonic.summon", "sahir=Arkhaman spirit=Kharrat vis.Ignem=10 vis.Vim=1").
		Ready(), "can use 10 pawns")
}

func TestWorkedOdds(t *testing.T) {
	require.InDeltaMapValues(t, ritual.Odds{"summoned": 0.169, "resisted": 0.631, "failed": 0.1729, "botch": 0.0271},
		campaigntest.Rehearse(t, summoning.Summoning,
			"presence=2 art=10 might=15 penetration=2 multiplier=5 botch-dice=3").Odds(), 1e-12)
	require.InDeltaMapValues(t, ritual.Odds{"cast": 0.8, "strained": 0.19, "botch": 0.01},
		campaigntest.Rehearse(t, casting.Casting, "presence=2 art=12 strength=8 level=25").Odds(), 1e-12)
	require.InDeltaMapValues(t, ritual.Odds{
		"avoided": 0.623896, "diameter": 0.037610, "sun": 0.112831,
		"moon": 0.112831, "season": 0.075221, "year": 0.037610,
	},
		campaigntest.Rehearse(t, bayna.FatraBayna, "stamina=0 concentration=3 travel=10 warping-points=17 gained=2").
			Odds(), 5e-7)
}
