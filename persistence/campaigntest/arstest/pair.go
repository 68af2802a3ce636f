// Package arstest sets up the sahirs, spirits and laboratories that the tests of Ars Magica's rules share.
package arstest

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/pages"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/model"
	"khatam/persistence/campaigntest"
)

// Pair holds the figures of the sahir and the jinni that the book prints.
func Pair(t *testing.T) *campaigntest.Saga {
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

// Served is the pair once Kharrat has been summoned at Strength +8 and bound for a week.
func Served(t *testing.T) *campaigntest.Saga {
	saga := Pair(t)
	saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat", 6)
	saga.Play("solomonic.bargain", "sahir=Arkhaman spirit=Kharrat length=week", 5)
	return saga
}

func Arkhaman(saga *campaigntest.Saga) *model.Sahir {
	return saga.Read[*model.Sahir]("Arkhaman")
}

// Shown is a sahir as scripts see one.
type Shown struct {
	Totals, Arts, Characteristics map[string]int
	Defense                       map[string]int `json:"defense-bonuses"`
	Vis                           map[string]int `json:"vis-held"`
	Abilities                     []struct{ Score int }
	WarpingScore                  int `json:"warping-score"`
	WarpingPoints                 int `json:"warping-points"`
	Penalty, Decrepitude          int
}

func Show(t *testing.T, saga *campaigntest.Saga, name string) (sahir Shown) {
	flat, err := pages.Flat(saga.Campaign, saga.ID(name))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(flat, &sahir))
	return sahir
}

func ForPlayers(t *testing.T, saga *campaigntest.Saga, name string) string {
	page, err := pages.Of(saga.Campaign, saga.ID(name), sheet.Players)
	require.NoError(t, err)
	page.Emblem = nil // whose drawing is full of digits
	return fmt.Sprint(page)
}
