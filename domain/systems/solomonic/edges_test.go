package solomonic_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic"
	"khatam/domain/transfer"
	"khatam/persistence/sandbox"
)

// playersRead gives every page that players can open.
func playersRead(t *testing.T, table *sandbox.Table) (all string) {
	rows, err := table.List(campaign.Query{})
	require.NoError(t, err)
	for _, row := range rows {
		if page, err := table.Page(row.ID, sheet.Players); err == nil {
			all += fmt.Sprint(page)
		}
	}
	return all
}

func TestARitualNamesNoHiddenRecordToPlayers(t *testing.T) {
	for _, hidden := range []string{"Sleep", "Kharrat", "Arkhaman"} {
		table := served(t)
		table.Change("Arkhaman", "abilities.Bargain.specialty= duties.1.what=Sweep duties.1.spirit=Kharrat")
		table.Change(hidden, "hidden=yes")
		table.Play("solomonic.cast", "sahir=Arkhaman naranj=Sleep ritual=yes ritual-vis.Mentem=2 level=10", 5)
		require.NotContains(t, playersRead(t, table), hidden)
		table.Play("solomonic.concentrate", "sahir=Arkhaman", 9)
		table.Play("solomonic.duty", "sahir=Arkhaman")
		table.Play("solomonic.dismiss", "sahir=Arkhaman spirit=Kharrat")
		table.Play("solomonic.fatra-bayna", "sahir=Arkhaman", 2, 9, 5)
		require.NotContains(t, playersRead(t, table), hidden)
		require.NoError(t, table.Delete(table.ID(hidden), true))
		require.NotContains(t, playersRead(t, table), hidden)
	}
}

func TestTypedWarpingLeavesCorruptionOwed(t *testing.T) {
	table := pair(t)
	require.Zero(t, arkhaman(table).Owed)
	table.Change("Arkhaman", "warping.2.amount=15 warping.2.source=Aura")
	require.Equal(t, 1, arkhaman(table).Owed)
	table.Change("Arkhaman", "warping.2.amount=1")
	require.Zero(t, arkhaman(table).Owed, "a correction takes it back")

	table.Put("sahir", "name=Late")
	table.Change("Late", "warping-score=3")
	require.Zero(t, table.Read[*solomonic.Sahir]("Late").Owed, "an opening balance owes nothing")
}

func TestNamesOfPowerCountOnceAndBotchAlone(t *testing.T) {
	table := served(t)
	table.Put("naranj", "name=Shamash sort=name-of-power level=5")
	table.Change("Arkhaman", "virtues.5.name=Invocation of Names of Power naranjs.5.naranj=Shamash")
	twice := table.Sitting("solomonic.cast", "sahir=Arkhaman naranj=Sleep names.1.name=Shamash names.2.name=Shamash").Roll(5)
	require.Equal(t, 1.0, twice.Figure("Names of Power"))

	table.Play("solomonic.cast", "sahir=Arkhaman naranj=Sleep vis.Mentem=2 names=Shamash", 0, 0)
	sahir := show(t, table, "Arkhaman")
	require.Equal(t, []int{18, 2, 8, 0}, []int{sahir.WarpingPoints, sahir.Vis["Mentem"], arkhaman(table).Spirits[0].Strength, arkhaman(table).Fatigue})
}

func TestAnAstrologyRitualHelpsASummoningPenetrate(t *testing.T) {
	table := served(t)
	table.Put("spirit", "name=Imp might=3")
	table.Change("Arkhaman", `effects=[{"name":"Picture","art":"astrology","level":5,"spirit":"Kharrat","target":"Imp"}]`)
	require.Equal(t, 14+2+5-3.0, table.Play("solomonic.summon", "sahir=Arkhaman spirit=Imp", 2).Progress.Values["penetration"])
}

func TestASecondBargainDoesNotShortenTheFirst(t *testing.T) {
	table := served(t)
	table.Play("solomonic.bargain", "sahir=Arkhaman spirit=Kharrat", 9)
	require.Equal(t, "8 Spring 1220", arkhaman(table).Spirits[0].Until.String())
}

func TestExtraTimeTakesOnlyTheLevelsThatAreLeft(t *testing.T) {
	table := pair(t)
	table.Change("Arkhaman", "fatigue=4")
	table.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat by-art=yes extra-time=5", 5)
	require.Equal(t, []int{4, 1}, []int{arkhaman(table).Fatigue, arkhaman(table).LongFatigue})
}

func TestARitualDoesNotOutliveItsSpirit(t *testing.T) {
	table := served(t)
	table.Change("Arkhaman", `effects=[{"name":"Sleep","spirit":"Kharrat"}]`)
	require.ErrorContains(t, table.Set(table.ID("Arkhaman"), sandbox.Keys("spirits=[]")...), "Sleep is maintained by Kharrat")
	require.NoError(t, table.Delete(table.ID("Kharrat"), true))
	require.Empty(t, arkhaman(table).Effects)
}

func TestASpecialtyMatchesWholeWords(t *testing.T) {
	table := pair(t)
	table.Put("place", "name=Ur")
	for specialty, want := range map[string]float64{"favours": 3, "urban folk": 3, "in Ur": 4} {
		table.Change("Arkhaman", "abilities.Bargain.specialty="+specialty)
		require.Equal(t, 1+1+want, table.Sitting("solomonic.bargain", "sahir=Arkhaman might=10 place=Ur").Figure("Bargaining bonus"), specialty)
	}
}

func TestAGeneralGuidelineHasAFloor(t *testing.T) {
	_, err := sandbox.Empty(t).Add(solomonic.NaranjKind, sandbox.Keys("name=Low guideline=wounding base=2")...)
	require.ErrorContains(t, err, "starts at 5")
}

func TestASummoningSpellIsHiddenWithItsSpirit(t *testing.T) {
	table := pair(t)
	table.Put("spirit", "name=Unspeakable hidden=yes")
	spell := table.Put("naranj", "name=Unspeakable come sort=summoning spirit=Unspeakable")
	_, err := table.Page(spell, sheet.Players)
	require.ErrorIs(t, err, campaign.ErrHidden)
	require.NotContains(t, string(table.Packed(campaign.Parcel{Format: transfer.JSON, NoSecrets: true}).Data), "Unspeakable")

	table.Change("Unspeakable come", "sort=formulaic")
	_, err = table.Page(spell, sheet.Players)
	require.NoError(t, err, "a spirit that is left over from another sort hides nothing")
}
