package solomonic_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/dice"
	"khatam/domain/library"
	"khatam/domain/record"
	"khatam/domain/systems/solomonic"
	"khatam/persistence/campaigntest"
)

func TestVisIsPricedInBotches(t *testing.T) {
	p := campaigntest.Rehearse(t, solomonic.Casting, "presence=2 art=12 strength=8 level=30")
	safety, vis := p.Remedy("Vis")
	// A fourth pawn makes even a 0 enough, and a fifth would only add a botch die.
	require.Equal(t, "4 Vim vis", vis.Words)
	require.Equal(t, "4 more pawns · Botch rises from 1% to 4.1%", safety.Price(vis))

	beyond := p.Safety("success", 0.99).Remedies[0]
	require.Equal(t, vis.Words, beyond.Words)
	require.False(t, beyond.Enough)
	require.Equal(t, "1 Vim vis", campaigntest.Rehearse(t, solomonic.Casting, "art=12 level=5 vis.Vim=6").Safety("no-harm", 0.98).Remedies[0].Words)
}

func TestAdviceStaysWithinThePurseAndTheRules(t *testing.T) {
	saga := campaigntest.Empty(t)
	for _, name := range []string{"Weak", "Strong", "Surly"} {
		saga.Put("spirit", "might=20 form=Ignem name="+name)
	}
	saga.Put("naranj", "name=Blaze guideline=simple-principal parameter=Major suits=Ignem")
	saga.Put("sahir", `name=Amal gift=yes arts.summoning=3 arts.alchemy=2 abilities.Penetration=6 naranjs=Blaze vis=[{"art":"Ignem","pawns":9},{"art":"Aquam","pawns":9}]
		spirits=[{"spirit":"Weak","strength":1,"hold":"willing"},{"spirit":"Strong","strength":14,"hold":"willing"},{"spirit":"Surly","strength":30,"hold":""}]`)

	cast := saga.Session("solomonic.cast", "sahir=Amal naranj=Blaze spirit=Weak")
	_, spirit := cast.Remedy("Another spirit")
	require.Equal(t, "casting through Strong (Strength +14)", spirit.Words)
	_, vis := cast.Remedy("Vis")
	require.Equal(t, "2 Ignem vis", vis.Words)
	require.Contains(t, vis.Limit, "Amal can use 2 pawns on this")

	_, connection := saga.Session("solomonic.summon", "sahir=Amal spirit=Weak presence=15").Remedy("A connection")
	require.Equal(t, "an Arcane Connection: Years (+3)", connection.Words)
}

func TestABargainCanBeBoughtOrNarrowed(t *testing.T) {
	p := campaigntest.Rehearse(t, solomonic.Bargaining, "communication=3 bargain=9 might=10 scope=specific length=week")
	for lever, words := range map[string]string{
		"The offering": "5 pawns of Vim", "A duty": "accepting a heavy duty", "A shorter service": "asking less: a day", "A narrower service": "asking less: one task",
	} {
		_, remedy := p.Remedy(lever)
		require.Equal(t, words, remedy.Words)
	}
}

// The long view must be what the casting's botch dice and the check for Fatra Bayna give, one after the other.
func TestTheLongViewCarriesWarpingFromOneCastingToTheNext(t *testing.T) {
	const botchDice = 4
	saga := campaigntest.Empty(t)
	saga.Put("sahir", "name=Amal warping-points=11 abilities.Concentration=2")
	var within func(points, castings int) float64
	within = func(points, castings int) (taken float64) {
		if castings == 0 {
			return 0
		}
		clean := 1.0
		for _, chance := range (dice.Stress{BotchDice: botchDice}).Chances() {
			if gained, avoided := chance.Throw.Botches, 1.0; gained > 0 {
				if gained > 1 {
					// A botched casting of level 15 costs three levels, and Tired is −3.
					keys := fmt.Sprintf("stamina=-3 concentration=2 warping-points=%d gained=%d", points, gained)
					avoided = campaigntest.Rehearse(t, solomonic.FatraBayna, keys).Odds()[solomonic.Avoided]
				}
				clean, taken = clean-chance.P, taken+chance.P*(1-avoided+avoided*within(points+gained, castings-1))
			}
		}
		return taken + clean*within(points, castings-1)
	}
	long, err := saga.Session("solomonic.cast", "sahir=Amal art=20 strength=0 level=15 botch-dice=4").Trial().LongView(t.Context(), 3)
	require.NoError(t, err)
	require.InDeltaSlice(t, []float64{within(11, 1), within(11, 2), within(11, 3)}, long.Chances, 1e-12)

	never, err := campaigntest.Rehearse(t, solomonic.Summoning, "might=10").Trial().LongView(t.Context(), 1000)
	require.NoError(t, err)
	require.Equal(t, "Fatra Bayna within 1000 summonings: 0%.", never.Verdict(), "one botch die never gives two points")
}

func TestSpiritsOfTheLibraryAndOfTheGeneratorAreSound(t *testing.T) {
	saga := campaigntest.Empty(t)
	jinn, err := library.Starters(saga.Files.World, solomonic.SpiritKind)
	require.NoError(t, err)
	require.Len(t, jinn, 12)
	_, err = library.Take(saga.Campaign, jinn...)
	require.NoError(t, err)

	for i, keys := range []string{"realm=magic might=1", "realm=faerie might=20", "realm=divine might=45 form=Vim", "realm=infernal might=500"} {
		order := saga.Order("spirit", fmt.Sprint(keys, " seed=", i))
		again, err := order.Records(saga.View())
		require.NoError(t, err)
		made, err := library.Generate(saga.Campaign, order)
		require.NoError(t, err)
		spirit := made[0].(*solomonic.Spirit)
		require.Contains(t, keys, fmt.Sprintf("realm=%s might=%d", spirit.Realm, spirit.Might))
		require.Equal(t, again[0].(*solomonic.Spirit).Powers, spirit.Powers)
		require.Equal(t, again[0].Head().Name, spirit.Name)

		twin, err := order.Records(saga.View())
		require.NoError(t, err)
		require.NotEqual(t, spirit.Name, twin[0].Head().Name)
		require.Empty(t, record.Validate(twin[0], saga.View()))
	}
	saga.Sound()
}
