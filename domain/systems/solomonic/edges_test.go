package solomonic_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/editing"
	"khatam/domain/exchange"
	"khatam/domain/pages"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
)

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
		saga := served(t)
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

func TestTypedWarpingLeavesCorruptionOwed(t *testing.T) {
	saga := pair(t)
	require.Zero(t, arkhaman(saga).Owed)
	saga.Change("Arkhaman", "warping.2.amount=15 warping.2.source=Aura")
	require.Equal(t, 1, arkhaman(saga).Owed)
	saga.Change("Arkhaman", "warping.2.amount=1")
	require.Zero(t, arkhaman(saga).Owed, "a correction takes it back")

	saga.Put("sahir", "name=Late")
	saga.Change("Late", "warping-score=3")
	require.Zero(t, saga.Read[*solomonic.Sahir]("Late").Owed, "an opening balance owes nothing")
}

func TestNamesOfPowerCountOnceAndBotchAlone(t *testing.T) {
	saga := served(t)
	saga.Put("naranj", "name=Shamash sort=name-of-power level=5")
	saga.Change("Arkhaman", "virtues.5.name=Invocation of Names of Power naranjs.5.naranj=Shamash")
	twice := saga.Session("solomonic.cast", "sahir=Arkhaman naranj=Sleep names.1.name=Shamash names.2.name=Shamash").Roll(5)
	require.Equal(t, 1.0, twice.Figure("Names of Power"))

	saga.Play("solomonic.cast", "sahir=Arkhaman naranj=Sleep vis.Mentem=2 names=Shamash", 0, 0)
	sahir := show(t, saga, "Arkhaman")
	require.Equal(t, []int{18, 2, 8, 0}, []int{sahir.WarpingPoints, sahir.Vis["Mentem"], arkhaman(saga).Spirits[0].Strength, arkhaman(saga).Fatigue})
}

func TestAnAstrologyRitualHelpsASummoningPenetrate(t *testing.T) {
	saga := served(t)
	saga.Put("spirit", "name=Imp might=3")
	saga.Change("Arkhaman", `effects=[{"name":"Picture","art":"astrology","level":5,"spirit":"Kharrat","target":"Imp"}]`)
	require.Equal(t, 14+2+5-3.0, saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Imp", 2).Progress.Values["penetration"])
}

func TestASecondBargainDoesNotShortenTheFirst(t *testing.T) {
	saga := served(t)
	saga.Play("solomonic.bargain", "sahir=Arkhaman spirit=Kharrat", 9)
	require.Equal(t, "8 Spring 1220", arkhaman(saga).Spirits[0].Until.String())
}

func TestExtraTimeTakesOnlyTheLevelsThatAreLeft(t *testing.T) {
	saga := pair(t)
	saga.Change("Arkhaman", "fatigue=4")
	saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat by-art=yes extra-time=5", 5)
	require.Equal(t, []int{4, 1}, []int{arkhaman(saga).Fatigue, arkhaman(saga).LongFatigue})
}

func TestARitualDoesNotOutliveItsSpirit(t *testing.T) {
	saga := served(t)
	saga.Change("Arkhaman", `effects=[{"name":"Sleep","spirit":"Kharrat"}]`)
	require.ErrorContains(t, editing.Set(saga.Campaign, saga.ID("Arkhaman"), campaigntest.Keys("spirits=[]")...), "Sleep is maintained by Kharrat")
	require.NoError(t, editing.Delete(saga.Campaign, saga.ID("Kharrat"), true))
	require.Empty(t, arkhaman(saga).Effects)
}

func TestASpecialtyMatchesWholeWords(t *testing.T) {
	saga := pair(t)
	saga.Put("place", "name=Ur")
	for specialty, want := range map[string]float64{"favours": 3, "urban folk": 3, "in Ur": 4} {
		saga.Change("Arkhaman", "abilities.Bargain.specialty="+specialty)
		require.Equal(t, 1+1+want, saga.Session("solomonic.bargain", "sahir=Arkhaman might=10 place=Ur").Figure("Bargaining bonus"), specialty)
	}
}

func TestAGeneralGuidelineHasAFloor(t *testing.T) {
	_, err := editing.Add(campaigntest.Empty(t).Campaign, solomonic.NaranjKind, campaigntest.Keys("name=Low guideline=wounding base=2")...)
	require.ErrorContains(t, err, "starts at 5")
}

func TestASummoningSpellIsHiddenWithItsSpirit(t *testing.T) {
	saga := pair(t)
	saga.Put("spirit", "name=Unspeakable hidden=yes")
	spell := saga.Put("naranj", "name=Unspeakable come sort=summoning spirit=Unspeakable")
	_, err := pages.Of(saga.Campaign, spell, sheet.Players)
	require.ErrorIs(t, err, campaign.ErrHidden)
	require.NotContains(t, string(saga.Exported(exchange.ExportOptions{Format: transfer.JSON, NoSecrets: true}).Data), "Unspeakable")

	saga.Change("Unspeakable come", "sort=formulaic")
	_, err = pages.Of(saga.Campaign, spell, sheet.Players)
	require.NoError(t, err, "a spirit that is left over from another sort hides nothing")
}
