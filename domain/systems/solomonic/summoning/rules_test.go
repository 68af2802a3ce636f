package summoning_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/editing"
	"khatam/domain/pages"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/model"
	"khatam/persistence/campaigntest"
	"khatam/persistence/campaigntest/arstest"
)

func TestOnlyInfernalSihrWearsACaptiveDown(t *testing.T) {
	for realm, want := range map[string][2]float64{"magic": {12, 0}, "infernal": {11, 1}} {
		saga := arstest.Pair(t)
		saga.Change("Arkhaman", "realm="+realm+` spirits=[{"spirit":"Kharrat","hold":"captive"}]`)
		saga.Change("campaign", "date=+2")
		values := saga.Play("solomonic.bargain", "sahir=Arkhaman spirit=Kharrat", 9).Progress.Values
		require.Equal(t, want, [2]float64{values["ease-factor"], values["fatigue-lost"]}, realm)
	}
}

func TestEachSummoningArtHasItsReachAndItsHold(t *testing.T) {
	for art, c := range map[string]struct {
		beyond string
		hold   model.Hold
	}{
		"Sihr":                 {"nature=elemental", ""},
		"Spirit Summoning":     {"realm=divine", model.Captive},
		"Theurgical Summoning": {"form=Mentem", model.Captive},
		"Exotic Sihr":          {"nature=spirit", model.Willing},
		"Faerie Summoning":     {"realm=magic", ""},
	} {
		saga := campaigntest.Empty(t)
		saga.Put("sahir", "name=Ali realm=faerie arts.summoning=20 summoning-art="+art)
		saga.Put("spirit", "name=Imp realm=faerie form=Ignem might=5")
		saga.Play("solomonic.summon", "sahir=Ali spirit=Imp", 5)
		require.Equal(t, c.hold, saga.Read[*model.Sahir]("Ali").Spirits[0].Hold, art)
		saga.Change("Imp", c.beyond)
		require.ErrorContains(t, saga.Begin("solomonic.summon", "sahir=Ali spirit=Imp").Ready(), "cannot summon Imp")
	}
}

func TestAMightPoolFillsByItself(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("spirit", "name=Imp pool-spent=6")
	saga.Put("spirit", "name=Spark pool-spent=6 nature=elemental")
	spent := func() []int {
		return []int{saga.Read[*model.Spirit]("Imp").Spent, saga.Read[*model.Spirit]("Spark").Spent}
	}
	saga.Change("campaign", "date=+1")
	require.Equal(t, []int{0, 6}, spent())
	saga.Change("campaign", "date=+91")
	require.Equal(t, []int{0, 0}, spent())
}

func TestASpellWhoseSpiritIsGoneShowsNoChance(t *testing.T) {
	saga := arstest.Pair(t)
	require.NoError(t, editing.Delete(saga.Campaign, saga.ID("Kharrat"), true))
	page, err := pages.Of(saga.Campaign, saga.ID("Arkhaman"), sheet.GM)
	require.NoError(t, err)
	require.Equal(t, "has no spirit", page.Take("Naranjs")[0].(sheet.Table).Rows[0][3].Text)
}

func TestABondServesOnlyItsOwnSahir(t *testing.T) {
	saga := arstest.Pair(t)
	saga.Put("character", "name=Thief")
	saga.Put("khadim-bond", "name=Bond sahir=Arkhaman spirit=Kharrat penetration=1")
	saga.Put("naranj", "name=Sting level=13")
	saga.Put("binding", `name=Ring sort=lesser maker=Arkhaman holder=Arkhaman effects=[{"naranj":"Sting","spirit":"Kharrat","stage":"bound"}]`)
	for keys, want := range map[string]float64{"": 5, "by=Thief": 0} {
		require.Equal(t, want, saga.Session("solomonic.trigger", "binding=Ring resistance=1 "+keys).Rest().Progress.Values["penetration"])
	}
}

func TestMagicAddictionCallsForARoll(t *testing.T) {
	saga := arstest.Served(t)
	saga.Change("Arkhaman", "virtues.5.name=Magic Addiction")
	p := saga.Session("solomonic.cast", "sahir=Arkhaman naranj=Sleep level=10").Roll(5)
	require.Equal(t, []float64{4, 5}, []float64{p.Figure("To stop casting"), p.Figure("Ease Factor to stop")})
	require.Contains(t, p.RollAll(0, 5).Story(), "another spell")
}
