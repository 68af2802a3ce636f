package solomonic_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/agenda"
	"khatam/domain/pages"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic"
	"khatam/persistence/campaigntest"
)

func forPlayers(t *testing.T, saga *campaigntest.Saga, name string) string {
	page, err := pages.Of(saga.Campaign, saga.ID(name), sheet.Players)
	require.NoError(t, err)
	return fmt.Sprint(page)
}

func TestDiscerning(t *testing.T) {
	saga := pair(t)
	const keys = "sahir=Arkhaman spirit=Kharrat "
	require.NotContains(t, forPlayers(t, saga, "Kharrat"), "Ignem")
	require.Equal(t, 2.0, saga.Session("solomonic.discern", keys+"sees=yes guess=magic").Figure("To gauge it"), "the wrong Lore leaves Intelligence alone")
	require.Equal(t, solomonic.Unknown, saga.Play("solomonic.discern", keys, 0, 5).Progress.Outcome)

	require.Equal(t, solomonic.Studied, saga.Play("solomonic.discern", keys, 2, 0, 5).Progress.Outcome)
	require.Contains(t, forPlayers(t, saga, "Kharrat"), "Ignem")
	require.NotContains(t, forPlayers(t, saga, "Kharrat"), "Magnitude")

	require.Equal(t, solomonic.Gauged, saga.Play("solomonic.discern", keys, 2, 2).Progress.Outcome)
	require.Contains(t, forPlayers(t, saga, "Kharrat"), "2, the usual offering")
	require.NotContains(t, forPlayers(t, saga, "Kharrat"), "Might Pool")
}

func TestConnectionsMultiplyPenetration(t *testing.T) {
	saga := pair(t)
	multiplier := func(keys string) float64 {
		return saga.Session("solomonic.summon", "sahir=Arkhaman spirit=Kharrat "+keys).Figure("Multiplier")
	}
	require.Equal(t, 1.0, multiplier("by-art=yes sympathies=likeness"), "sympathies need a connection")
	require.ErrorContains(t, saga.Begin("solomonic.summon", "sahir=Arkhaman spirit=Kharrat by-art=yes distant=yes").Ready(), "only through an Arcane Connection")

	saga.Put("arcane-connection", "name=Soot holder=Arkhaman target=Kharrat lasts=days")
	saga.Put("arcane-connection", "name=Horn holder=Arkhaman target=Kharrat lasts=years sympathies=signature expires=+2")
	require.Equal(t, 1+3+1+2.0, multiplier("by-art=yes sympathies=likeness,signature"))
	require.Equal(t, 1+5+1.0, multiplier(""), "the spell does not stack with another connection")
	saga.Change("campaign", "date=+2")
	require.Equal(t, 2.0, multiplier("by-art=yes"))
}

func TestTheAuraBearsOnBothSides(t *testing.T) {
	saga := pair(t)
	saga.Put("place", "name=Pit realm=infernal aura=3")
	p := saga.Session("solomonic.summon", "sahir=Arkhaman spirit=Kharrat place=Pit vis.Vim=2")
	require.Equal(t, []float64{12 - 3 + 2, 13, 1 + 3 + 2}, []float64{p.Figure("Summoning bonus"), p.Figure("Magic Resistance"), p.Figure("Botch dice")})
	saga.Change("solomonic-rules", "vis-botches=no")
	require.Equal(t, 4.0, saga.Session("solomonic.summon", "sahir=Arkhaman spirit=Kharrat place=Pit vis.Vim=2").Figure("Botch dice"))
}

func TestExtraTimeAndRetries(t *testing.T) {
	saga := pair(t)
	saga.Change("Kharrat", "might=16")
	p := saga.Session("solomonic.summon", "sahir=Arkhaman spirit=Kharrat by-art=yes extra-time=2 vis.Ignem=1")
	require.Equal(t, []float64{3 + 10, 1 + 2 + 1}, []float64{p.Figure("Added to Penetration"), p.Figure("Botch dice")})
	// 19 + 13 − 16 only equals the resistance.
	require.Contains(t, p.Roll(5).Story(), "Resisted")
	p.Choose("again")
	require.Equal(t, []float64{12 - 3, 3, 1}, []float64{p.Figure("Summoning bonus"), p.Figure("Added to Penetration"), p.Figure("Botch dice")})
	p.Rest(2).Book()
	require.Equal(t, solomonic.Failed, p.Progress.Outcome)
	require.Equal(t, []int{1, 2, 11}, []int{arkhaman(saga).Fatigue, arkhaman(saga).LongFatigue, show(t, saga, "Arkhaman").Vis["Ignem"]})
	require.NotContains(t, forPlayers(t, saga, "Arkhaman summons Kharrat"), "16", "a failure does not tell players its Might")
}

func TestAnArtThatSummonsBelowMight(t *testing.T) {
	saga := pair(t)
	saga.Change("Kharrat", "might=15")
	saga.Change("Arkhaman", "below-might=yes compels=yes")
	saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat", 2)
	require.Equal(t, -1, arkhaman(saga).Spirits[0].Strength)
	require.NoError(t, saga.Begin("solomonic.cast", "sahir=Arkhaman naranj=Sleep").Ready())
}

func TestNamesOfPowerAddNoMoreThanFinesse(t *testing.T) {
	saga := pair(t)
	saga.Put("naranj", "name=Nergal sort=name-of-power level=15")
	const keys = "sahir=Arkhaman spirit=Kharrat names=Nergal"
	require.ErrorContains(t, saga.Begin("solomonic.summon", keys).Ready(), "Invocation of Names of Power")
	saga.Change("Arkhaman", "virtues.5=Invocation of Names of Power naranjs.5=Nergal")
	require.Equal(t, 12+2.0, saga.Session("solomonic.summon", keys).Roll(3).Figure("Summoning bonus"))
	require.Equal(t, 12.0, saga.Session("solomonic.summon", keys).Roll(2).Figure("Summoning bonus"))
	require.Contains(t, saga.Session("solomonic.summon", keys).RollAll(0, 0).Story(), "ill will")
}

func TestTheTableOfTerms(t *testing.T) {
	for keys, want := range map[string]float64{
		"scope=specific length=week": 18, "scope=general length=year": 30, "length=month": 18, "length=season": 21, "might-lost=2": 18,
		`duties=[{"what":"a"},{"what":"b","heavy":true}]`: 3, "offering=0": 16, "offering=5": 6, "other-vis.Creo=2": 14, "offering=2 other-vis.Creo=1": 11,
	} {
		require.Equal(t, want, campaigntest.Rehearse(t, solomonic.Bargaining, "might=10 "+keys).Progress.Values["ease-factor"], keys)
	}
}

func TestEachRealmsSihr(t *testing.T) {
	figures := func(keys string) []float64 {
		saga := pair(t)
		saga.Change("Arkhaman", keys+` reputations=[{"name":"Poet","score":4},{"name":"Cheat","score":2,"among":"jinn","bad":true},
			{"name":"Cruel","score":1,"among":"infernal","bad":true},{"name":"Dull","score":3,"among":"faerie","bad":true}]`)
		p := saga.Session("solomonic.bargain", "sahir=Arkhaman spirit=Kharrat")
		return []float64{p.Figure("Bargaining bonus"), p.Figure("Ease Factor")}
	}
	// Communication 1, Bargain 3 with its specialty, and Storytelling's bonus.
	require.Equal(t, []float64{6, 12 + 3}, figures("realm=magic"))
	require.Equal(t, []float64{6 - 3 + 1, 15}, figures("virtues=The Gift social=1"))
	require.Equal(t, []float64{6 + 4 - 3, 12}, figures("realm=faerie"))
	require.Equal(t, []float64{6, 12 + 3 + 4}, figures("realm=divine"))
}

func TestInfernalSihrHoldsItsCaptive(t *testing.T) {
	saga := pair(t)
	saga.Change("Arkhaman", "realm=infernal")
	saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat", 2)
	const keys = "sahir=Arkhaman spirit=Kharrat scope=general length=year"
	saga.Session("solomonic.bargain", keys).Roll(2).Choose("again").Roll(2).Choose("hold").Book()
	require.Equal(t, 1, arkhaman(saga).Fatigue)
	for _, wait := range [][2]int{{1, 29}, {90, 28}, {274, 27}} {
		saga.Change("campaign", fmt.Sprint("date=+", wait[0]))
		require.EqualValues(t, wait[1], saga.Begin("solomonic.bargain", keys).Progress.Values["ease-factor"])
	}
}

func TestABargainHasItsDatesAndItsLimit(t *testing.T) {
	saga := pair(t)
	saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat", 6)
	saga.Play("solomonic.bargain", "sahir=Arkhaman spirit=Kharrat length=week duties=Find his mother", 2)
	require.Equal(t, 10, show(t, saga, "Arkhaman").Vis["Ignem"])
	saga.Put("spirit", "name=Second might=0")
	saga.Put("spirit", "name=Third might=0")
	saga.Play("solomonic.bargain", "sahir=Arkhaman spirit=Second length=week", 1, 9)
	require.ErrorContains(t, saga.Begin("solomonic.bargain", "sahir=Arkhaman spirit=Third").Ready(), "can bind 2 jinn")
	require.ErrorContains(t, saga.Begin("solomonic.cast", "sahir=Arkhaman naranj=Sleep spirit=Second").Ready(), "must summon Second")

	passed, err := agenda.Advance(saga.Campaign, saga.View().Today().Plus(7))
	require.NoError(t, err)
	require.Len(t, passed, 3)
	require.Empty(t, arkhaman(saga).Spirits)
	saga.Play("solomonic.duty", "sahir=Arkhaman")
	require.Empty(t, arkhaman(saga).Duties)
}

func TestAFailedBargainLosesTheJinniAndABotchBringsItsFlaw(t *testing.T) {
	saga := pair(t)
	saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat", 2)
	saga.Play("solomonic.bargain", "sahir=Arkhaman spirit=Kharrat length=year", 2)
	require.Empty(t, arkhaman(saga).Spirits)
	require.Equal(t, 12, show(t, saga, "Arkhaman").Vis["Ignem"])

	for might, flaw := range map[string]string{"10": "Supernatural Nuisance", "11": "Plagued by Jinni"} {
		saga.Change("Kharrat", "might="+might)
		saga.Play("solomonic.bargain", "sahir=Arkhaman spirit=Kharrat", 0, 0)
		require.Equal(t, flaw, arkhaman(saga).Virtues[4].Name)
		saga.Change("campaign", "date=+30")
		require.Len(t, arkhaman(saga).Virtues, 4)
	}
	require.Equal(t, 17, show(t, saga, "Arkhaman").WarpingPoints, "bargaining is no magic")
}

func TestAMindlessSpiritThatIsPresentServesOnceItIsSummoned(t *testing.T) {
	saga := pair(t)
	saga.Change("Kharrat", "intelligent=no")
	saga.Change("Arkhaman", `spirits=[{"spirit":"Kharrat","hold":"captive","unsummoned":true}]`)
	saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat", 6)
	require.NoError(t, saga.Begin("solomonic.cast", "sahir=Arkhaman naranj=Sleep").Ready())
}

func TestASummonsStartsWithTheOneSpiritInReach(t *testing.T) {
	saga := pair(t)
	saga.Put("arcane-connection", "name=Soot holder=Arkhaman target=Kharrat")
	session := saga.Begin("solomonic.summon", "sahir=Arkhaman")
	require.NoError(t, session.Adapt())
	require.Equal(t, "Arkhaman summons Kharrat", session.Plan.Title, "a spell and a connection lead to the same one")
}
