package casting_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/systems/solomonic/casting"
	"khatam/persistence/campaigntest"
)

func TestVisIsPricedInBotches(t *testing.T) {
	p := campaigntest.Rehearse(t, casting.Casting, "presence=2 art=12 strength=8 level=30")
	safety, vis := p.Remedy("Vis")
	// A fourth pawn makes even a 0 enough, and a fifth would only add a botch die.
	require.Equal(t, "4 Vim vis", vis.Words)
	require.Equal(t, "4 more pawns · Botch rises from 1% to 4.1%", safety.Price(vis))

	beyond := p.Safety("success", 0.99).Remedies[0]
	require.Equal(t, vis.Words, beyond.Words)
	require.False(t, beyond.Enough)
	require.Equal(t, "1 Vim vis",
		campaigntest.Rehearse(t, casting.Casting, "art=12 level=5 vis.Vim=6").Safety("no-harm", 0.98).Remedies[0].Words)
}

func TestAdviceStaysWithinThePurseAndTheRules(t *testing.T) {
	saga := campaigntest.Empty(t)
	for _, name := range []string{"Weak", "Strong", "Surly"} {
		saga.Put("spirit", "might=20 form=Ignem name="+name)
	}
	saga.Put("naranj", "name=Blaze guideline=simple-principal parameter=Major suits=Ignem")
	saga.Put("sahir",
		`name=Amal gift=yes arts.summoning=3 arts.alchemy=2 abilities.Penetration=6 naranjs=Blaze vis=[{"art":"Ignem","pawns":9},{"art":"Aquam","pawns":9}]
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
