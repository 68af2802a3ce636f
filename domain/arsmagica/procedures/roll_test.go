package procedures_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/character"
	"khatam/domain/editing"
	"khatam/domain/ritual"
	"khatam/domain/systems/solomonic/model"
	"khatam/persistence/campaigntest"
)

func TestWhatAPlainRollComesTo(t *testing.T) {
	for title, c := range map[string]struct {
		sheet, roll      string
		total, botchDice float64
	}{
		"Soak takes no penalty":     {"characteristics.sta=2 fatigue=2 wounds=Medium", "for=soak", 7, 1},
		"Tough":                     {"virtues=Tough", "for=soak", 8, 1},
		"a Trait stands alone":      {"characteristics.int=3 traits.Brave=2", "ability=Brave", 7, 1},
		"a sense in a Divine aura":  {`abilities=[{"name":"Second Sight","score":3}] place=Church`, "ability=Second Sight", 2, 3},
		"Student of Magic":          {`abilities=[{"name":"Magic Lore","score":3}] virtues=Student of Magic`, "ability=Magic Lore", 10, 1},
		"Enduring Constitution":     {"fatigue=3 wounds=Medium virtues=Enduring Constitution", "", 1, 1},
		"a box that is not ticked":  {"virtues=Keen Vision", "characteristic=per", 5, 1},
		"a box that is ticked":      {"virtues=Keen Vision", "characteristic=per virtues=Keen Vision", 8, 1},
		"Cautious with an Ability":  {"virtues=Cautious with Swim", "ability=Swim", 5, 2},
		"a Virtue of the GM's own":  {"virtues=Steady Hand (left)", "characteristic=dex", 9, 1},
		"a name that nothing knows": {"virtues=Wobbly", "characteristic=dex", 5, 1},
	} {
		t.Run(title, func(t *testing.T) {
			saga := campaigntest.Empty(t)
			saga.Put("place", "name=Church realm=divine aura=2")
			saga.Put("character", "name=Ali "+c.sheet)
			saga.Put("virtue", `name=Steady Hand effects=[{"add":4,"only":"Dexterity"}]`)
			p := saga.Session("solomonic.roll", "who=Ali "+c.roll)
			require.Equal(t, c.botchDice, p.Figure("Botch dice"))
			require.Equal(t, c.total, p.Roll(5).Progress.Values["total"])
		})
	}
}

func TestASupernaturalBotchWarps(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("sahir", "name=Ali abilities.Dowsing=3")
	session := saga.Play("solomonic.roll", "who=Ali ability=Dowsing botch-dice=2", 0, 0, 0)
	require.Equal(t, 2, saga.Read[*model.Sahir]("Ali").Warping.Points())
	require.Equal(t, model.BaynaKey, session.Progress.Next.Procedure)
	require.ErrorContains(t, saga.Begin("solomonic.roll", "who=Ali ability=Medicine").Ready(), "cannot be used untrained")
	require.ErrorContains(t, saga.Begin("solomonic.roll", "who=Ali virtues=Luck").Ready(), "has no Virtue or Flaw “Luck”")
}

func TestAnOwnVirtueReachesEverySheetThatNamesIt(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("character", "name=Ali virtues=Nimble")
	acts := func() string { return saga.Read[*character.Character]("Ali").Virtues.Table().Rows[0][2].Text }
	require.Equal(t, "No effect, since no catalogue has it", acts())
	saga.Put("virtue", `name=Nimble effects=[{"on":"Soak","add":1}]`)
	require.Equal(t, "Always counts: Soak +1", acts())
	saga.Change("Nimble", "name=Spry effects.1.add=2 effects.1.when=by night")
	require.Equal(t, "Counts when the GM says: Soak +2 by night", acts())
	require.NoError(t, editing.Delete(saga.Campaign, saga.ID("Spry"), true))
	require.Equal(t, "No effect, since no catalogue has it", acts())
}

func TestAModifierNamedAfterAVirtueStandsInItsPlace(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("character", "name=Ali virtues=Tough")
	p := saga.Session("solomonic.roll", "who=Ali for=soak")
	require.NoError(t, p.Modify(ritual.Modifier{Total: "Modifiers", Label: "tough", Amount: 2}))
	require.Equal(t, 2.0, p.Figure("Modifiers"))
}

func TestIncapacitatingWoundsGoTogether(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("character", `name=Ali wounds=["Incapacitating","Incapacitating"]`)
	saga.Play("solomonic.recover", "who=Ali", 5)
	require.Equal(t, -1.0, saga.Session("solomonic.recover", "who=Ali wound=2").Figure("Recovery roll"))
	saga.Play("solomonic.recover", "who=Ali", 5)
	require.ErrorContains(t, saga.Begin("solomonic.recover", "who=Ali").Ready(), "is on 2 Spring 1220")
	saga.Change("campaign", "date=+1")
	saga.Play("solomonic.recover", "who=Ali care=2", 9)
	require.Equal(t, "Heavy, Heavy", saga.Read[*character.Character]("Ali").WoundWords())
}

func TestACrisisSpreadsItsAgingPoints(t *testing.T) {
	const int2Per2Pre1 = `name=Ali age=40 characteristics={"int":2,"per":2,"pre":1}`
	saga := campaigntest.Empty(t)
	saga.Put("character", int2Per2Pre1)
	saga.Play("solomonic.age", "who=Ali from=40", 9, 1) // 9 + 4 is a crisis, and 1 + 4 + 1 a week in bed
	ali := saga.Read[*character.Character]("Ali")
	require.Equal(t, ars.Characteristics{2, 2, 1}, ali.Characteristics)
	require.Equal(t, 1, ali.Decrepitude())
}

func TestTheUnagingLoseNoCharacteristic(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("character", "name=Ali age=60 virtues=Unaging")
	saga.Play("solomonic.age", "who=Ali from=60", 9) // 9 + 6 is a point in Stamina
	ali := saga.Read[*character.Character]("Ali")
	require.Equal(t, []int{0, 1}, []int{ali.Characteristics[ars.Stamina.Index()], ali.AgingPoints("")})
}
