package solomonic_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/pages"
	"khatam/domain/ritual"
	"khatam/domain/systems/solomonic"
	"khatam/persistence/campaigntest"
)

// pair holds the figures of the sahir and the jinni that the book prints.
func pair(t *testing.T) *campaigntest.Saga {
	saga := campaigntest.Empty(t)
	saga.Put("spirit", `name=Kharrat realm=infernal might=10 form=Ignem characteristics.sta=2 abilities.Penetration=3
		abilities.Concentration=2 abilities.Concentration.specialty=maintaining spells`)
	saga.Put("naranj", "name=Call sort=summoning spirit=Kharrat")
	saga.Put("naranj", "name=Sleep guideline=mental-state parameter=Supernatural suits=Mentem")
	saga.Put("naranj", "name=Words guideline=around-obvious parameter=Thorough")
	saga.Put("naranj", "name=Haze guideline=regio base=10 parameter=Sun")
	saga.Put("sahir", `name=Arkhaman characteristics={"int":2,"per":1,"pre":2,"com":1,"str":-1} warping-points=17
		virtues=["The Gift","Gentle Gift","Sihr (Magic)","Puissant Solomonic Travel (free)"] arts={"summoning":10,"astrology":5,"storytelling":5,"travel":10}
		abilities=[{"name":"Arabic","score":5},{"name":"Area Lore: Sana'a","score":3},{"name":"Artes Liberales","score":2},
			{"name":"Bargain","score":3,"specialty":"with Kharrat"},{"name":"Concentration","score":2,"specialty":"regaining control"},
			{"name":"Finesse","score":2,"specialty":"casting multiple effects"},{"name":"Infernal Lore","score":5},{"name":"Magic Lore","score":2},
			{"name":"Penetration","score":2,"specialty":"Infernal spirits"}]
		naranjs=["Call","Sleep","Words","Haze"] vis=[{"art":"Ignem","pawns":12,"object":"coals"},{"art":"Vim","pawns":6},{"art":"Mentem","pawns":2}]`)
	return saga
}

// served is the pair once Kharrat has been summoned at Strength +8 and bound for a week.
func served(t *testing.T) *campaigntest.Saga {
	saga := pair(t)
	saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat", 6)
	saga.Play("solomonic.bargain", "sahir=Arkhaman spirit=Kharrat length=week", 5)
	return saga
}

func arkhaman(saga *campaigntest.Saga) *solomonic.Sahir {
	return saga.Read[*solomonic.Sahir]("Arkhaman")
}

// shown is a sahir as scripts see one.
type shown struct {
	Totals, Arts, Characteristics map[string]int
	Defense                       map[string]int `json:"defense-bonuses"`
	Vis                           map[string]int `json:"vis-held"`
	Abilities                     []struct{ Score int }
	WarpingScore                  int `json:"warping-score"`
	WarpingPoints                 int `json:"warping-points"`
	Penalty, Decrepitude          int
}

func show(t *testing.T, saga *campaigntest.Saga, name string) (sahir shown) {
	flat, err := pages.Flat(saga.Campaign, saga.ID(name))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(flat, &sahir))
	return sahir
}

func TestWorkedScores(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("sahir", "name=A art-experience.summoning=54 art-experience.travel=55 abilities.Bargain.experience=55")
	sahir := show(t, saga, "A")
	require.Equal(t, []int{9, 10, 4}, []int{sahir.Arts["summoning"], sahir.Arts["travel"], sahir.Abilities[0].Score})
}

func TestWorkedPrintedTotals(t *testing.T) {
	sahir := show(t, pair(t), "Arkhaman")
	require.Subset(t, sahir.Totals, map[string]int{"summoning": 12, "astrology": 7, "storytelling": 7, "travel": 14})
	require.Equal(t, 2, sahir.WarpingScore)
	require.Equal(t, map[string]int{"alchemy": 0, "astrology": 1, "physic": 0, "storytelling": 1, "travel": 2}, sahir.Defense)
}

func TestWorkedSummoningBySpell(t *testing.T) {
	saga := pair(t)
	p := saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat", 6)
	require.Equal(t, solomonic.Summoned, p.Progress.Outcome)
	require.Subset(t, p.Progress.Values, map[string]float64{"total": 18, "strength": 8, "penetration": 26})
	require.Equal(t, 8, arkhaman(saga).Spirits[0].Strength)
}

func TestWorkedVis(t *testing.T) {
	saga := pair(t)
	p := saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat vis.Ignem=2 vis.Vim=1", 6)
	require.Equal(t, 18+5.0, p.Progress.Values["total"])
	require.Equal(t, map[string]int{"Ignem": 10, "Vim": 5, "Mentem": 2}, show(t, saga, "Arkhaman").Vis)

	require.NoError(t, saga.Begin("solomonic.summon", "sahir=Arkhaman spirit=Kharrat vis.Ignem=10").Ready())
	require.ErrorContains(t, saga.Begin("solomonic.summon", "sahir=Arkhaman spirit=Kharrat vis.Ignem=10 vis.Vim=1").Ready(), "can use 10 pawns")
}

func TestWorkedBargain(t *testing.T) {
	require.Equal(t, 12.0, pair(t).Begin("solomonic.bargain", "sahir=Arkhaman spirit=Kharrat").Progress.Values["ease-factor"])
}

func TestWorkedOdds(t *testing.T) {
	require.InDeltaMapValues(t, ritual.Odds{"summoned": 0.169, "resisted": 0.631, "failed": 0.1729, "botch": 0.0271},
		campaigntest.Rehearse(t, solomonic.Summoning, "presence=2 art=10 might=15 penetration=2 multiplier=5 botch-dice=3").Odds(), 1e-12)
	require.InDeltaMapValues(t, ritual.Odds{"cast": 0.8, "strained": 0.19, "botch": 0.01},
		campaigntest.Rehearse(t, solomonic.Casting, "presence=2 art=12 strength=8 level=25").Odds(), 1e-12)
	require.InDeltaMapValues(t, ritual.Odds{"avoided": 0.623896, "diameter": 0.037610, "sun": 0.112831, "moon": 0.112831, "season": 0.075221, "year": 0.037610},
		campaigntest.Rehearse(t, solomonic.FatraBayna, "stamina=0 concentration=3 travel=10 warping-points=17 gained=2").Odds(), 5e-7)
}

func TestWorkedBotchLeadsIntoFatraBayna(t *testing.T) {
	p := pair(t).Session("solomonic.summon", "sahir=Arkhaman spirit=Kharrat botch-dice=3").RollAll(0, 1, 0, 0)
	require.Equal(t, 2.0, p.Progress.Values["warping-gained"])
	require.Equal(t, solomonic.FatraBayna, p.Progress.Sequel)
	// Concentration 2 with its specialty, and Travel 10, from 17 Warping Points: the worked case's own figures.
	odds, err := p.Forecast().Sequel(t.Context())
	require.NoError(t, err)
	require.InDelta(t, 0.623896, odds[solomonic.Avoided], 5e-7)
	require.InDelta(t, 0.075221, odds["season"], 5e-7)
}

func TestWorkedEpisode(t *testing.T) {
	saga := pair(t)
	saga.Play("solomonic.fatra-bayna", "sahir=Arkhaman gained=2", 2, 9, 8)
	require.Equal(t, 19, show(t, saga, "Arkhaman").WarpingPoints)
	p := saga.Play("solomonic.return", "sahir=Arkhaman advance=yes")
	require.Subset(t, p.Progress.Values, map[string]float64{"spirit-points": 1, "corruption-points": 0})
	require.Equal(t, 27, show(t, saga, "Arkhaman").WarpingPoints)
	require.Equal(t, "1 Summer 1220", saga.View().Today().String())
}

func TestWorkedLevels(t *testing.T) {
	saga := campaigntest.Empty(t)
	for keys, want := range map[string]int{"guideline=simple-purify extra=2": 5, "guideline=simple-principal parameter=Major": 15, "guideline=heal-one parameter=Mighty": 30} {
		naranj, err := saga.Get(saga.Put("naranj", "name=N "+keys))
		require.NoError(t, err)
		require.Equal(t, want, naranj.(*solomonic.Naranj).Level, keys)
	}
}
