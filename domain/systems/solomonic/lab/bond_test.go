package lab_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/calc"
	"khatam/domain/editing"
	"khatam/domain/exchange"
	"khatam/domain/secrets"
	"khatam/domain/sheet"
	"khatam/domain/systems/solomonic/model"
	"khatam/domain/transfer"
	"khatam/persistence/campaigntest"
	"khatam/persistence/campaigntest/arstest"
)

func TestWorkedBond(t *testing.T) {
	s := arstest.Wrap(t, arstest.Pair(t))
	s.Put("laboratory", "name=Lab")
	bond := func(who, benefit string) {
		s.PlanSeason(who, 0, "bond", "laboratory=Lab spirit=Kharrat strength=8 .benefits."+benefit)
	}
	bond("Arkhaman", "casting=2")
	s.BookSeason()
	require.Equal(t, []string{"10", "2", "2"}, []string{
		s.Flat("Arkhaman", "vis-held.Ignem"),
		s.Flat("Arkhaman and Kharrat", "points"),
		s.Flat("Arkhaman and Kharrat", "bonuses.casting"),
	})

	bond("Arkhaman", "safety=2")
	s.BookSeason()
	require.JSONEq(t, `{"safety":-1,"casting":0,"finesse":0,"concentration":0,"penetration":0}`,
		s.Flat("Arkhaman and Kharrat", "bonuses"))
	require.Equal(t, "2", s.Flat("Arkhaman and Kharrat", "points"))

	s.Put("sahir", `name=Rival gift=yes arts.travel=20 vis=[{"art":"Ignem","pawns":2}]`)
	bond("Rival", "safety=1")
	require.Equal(t, []string{
		"Kharrat is the khadim of Arkhaman, and a spirit has one sahir.",
	}, s.Cell("Rival", 0).Objections)
	_, err := editing.Add(s.Campaign, model.BondKind,
		campaigntest.Keys("name=Second sahir=Rival spirit=Kharrat")...)
	require.ErrorContains(t, err, "one bond at most")
}

func TestABondIsATermInEveryRollThatItTouches(t *testing.T) {
	saga := arstest.Served(t)
	saga.Put("khadim-bond",
		"name=Bond sahir=Arkhaman spirit=Kharrat points=20 safety=3 penetration=10 casting=3 finesse=1 concentration=1")
	summon := saga.Session("solomonic.summon", "sahir=Arkhaman spirit=Kharrat vis.Ignem=3")
	require.Equal(t, []float64{-2, 2}, []float64{summon.Figure("Khadim bond: Safety"), summon.Figure("Botch dice")})

	cast := saga.Session("solomonic.cast", "sahir=Arkhaman naranj=Sleep resistance=0")
	require.Equal(t, []float64{7 + 8 + 4, -2}, []float64{
		cast.Figure("Casting bonus"), cast.Figure("Khadim bond: Safety"),
	})
	require.Equal(t, 10+3+20-15.0, cast.Roll(5).Progress.Values["penetration"])

	saga.Change("Arkhaman", `effects=[{"name":"Sleep","spirit":"Kharrat"}]`)
	require.Equal(t, 3.0, saga.Session("solomonic.cast", "sahir=Arkhaman naranj=Sleep").Figure("Khadim bond: Finesse"))
	require.Equal(t, 2.0, saga.Session("solomonic.concentrate", "sahir=Arkhaman").Figure("Khadim bond: Concentration"))
	require.Equal(t, 2.0, saga.Session("solomonic.roll", "who=Arkhaman ability=Concentration").
		Figure("Khadim bond: Concentration"))
	botch := saga.Session("solomonic.summon", "sahir=Arkhaman spirit=Kharrat botch-dice=3").RollAll(0, 0, 0, 0)
	require.Equal(t, []float64{1, 2}, []float64{
		botch.Figure("Botch dice to avoid"), botch.Figure("Khadim bond: Concentration"),
	})
}

func TestALesserBindingWorksOnce(t *testing.T) {
	s := arstest.House(t)
	s.Put("naranj", "name=Big art=alchemy level=16")
	s.Put("naranj", "name=Fire art=alchemy level=15 suits=Ignem")
	s.Put("binding", "name=Knot effects=Big")
	require.Contains(t, s.Conflicts("bind", ".binding=Knot"), "the work needs 32")
	s.Change("Knot", "effects.1.naranj=Fire effects.1.ritual=yes")
	require.Equal(t, "30 · Bound", s.Work("bind", ".binding=Knot"))
	require.Equal(t, "7", s.Flat("Salim", "vis-held.Ignem"))

	require.Equal(t, 20+3+3-15.0,
		s.Play("solomonic.trigger", "binding=Knot resistance=10").Progress.Values["penetration"])
	require.ErrorContains(t, s.Begin("solomonic.trigger", "binding=Knot").Ready(), "has had its one use")
	require.NoError(t, editing.Do(s.Campaign, s.ID("Knot"), "End its active effects"))
	require.Equal(t, "Lesser · spent", s.Saga.Read[*model.Binding]("Knot").Summary())
}

func lamp(t *testing.T) arstest.Saga {
	s := arstest.House(t)
	s.Put("spirit", "name=Spark might=20 form=Ignem intelligent=no")
	s.Put("naranj", "name=Fire art=alchemy level=25")
	s.Put("binding",
		`name=Lamp sort=greater material=silver size=small container=yes effects=[{"naranj":"Fire","spirit":"Spark","ritual":true}]`)
	return s
}

func TestWorkedGreaterBinding(t *testing.T) {
	s := lamp(t)
	require.Equal(t, []string{"24", "9", "5"}, []string{
		s.Flat("Lamp", "room"), s.Flat("Lamp", "room-needed"), s.Flat("Lamp", "lab-bonus"),
	})
	require.Contains(t, s.Conflicts("bind", ".binding=Lamp spirit=Spark strength=4"), "opened with 9 pawns more")
	require.Contains(t, s.Conflicts("open-object", ".binding=Lamp .pawns=16"), "the limit is 15")
	require.Equal(t, "30 · Opened", s.Work("open-object", ".binding=Lamp"))
	require.Equal(t, "11", s.Flat("Salim", "vis-held.Vim"))
	require.Contains(t, s.Conflicts("bind", ".binding=Lamp"), "must be the season's spirit")
	require.Equal(t, "35 · 10 of 25", s.Work("bind", ".binding=Lamp spirit=Spark strength=4"))
	require.Equal(t, "50 · Bound", s.Work("bind", ".binding=Lamp spirit=Spark strength=19"))
	require.Equal(t, "9", s.Flat("Lamp", "room-used"))
	require.Contains(t, s.Conflicts("extract", "spirit=Spark strength=1"), "Spark is bound in Lamp")
	require.Equal(t, 5.0, s.Session("solomonic.summon", "sahir=Salim spirit=Spark").
		Figure("Multiplier"), "the lamp is a connection")

	s.Change("Lamp", `effects.2.naranj=Fire effects.2.spirit=Sakhr`)
	require.Contains(t, s.Conflicts("bind", ".binding=Lamp"), "The Suhhar forbids")
}

func TestAnObjectIsOpenedAndBoundInOneSeason(t *testing.T) {
	s := lamp(t)
	both := ".binding=Lamp activities.2.activity=bind activities.2.binding=Lamp spirit=Spark strength="
	require.Contains(t, s.Conflicts("open-object", both+"10"), "not yet opened far enough")
	// Levels 9 and 25 leave 50, which is 25 for each.
	require.Equal(t, "84 · Opened · Bound", s.Work("open-object", both+"58"))
}

func TestAGreaterBindingDrainsItsSpiritUntilItIsBroken(t *testing.T) {
	s := lamp(t)
	s.Change("Lamp", "opened=9 effects.1.stage=bound")
	s.Change("Spark", "might=6")
	s.Play("solomonic.trigger", "binding=Lamp")
	require.Equal(t, []int{6, 5}, []int{s.Spirit("Spark").Might, s.Spirit("Spark").Spent})
	s.Play("solomonic.trigger", "binding=Lamp")
	require.Equal(t, []int{5, 4, 1}, []int{s.Spirit("Spark").Might, s.Spirit("Spark").Spent, s.Spirit("Spark").Lost})
	for range 3 {
		s.Play("solomonic.trigger", "binding=Lamp")
	}
	require.ErrorContains(t, s.Begin("solomonic.trigger", "binding=Lamp").Ready(), "no Might left")

	year := func() {
		for range 4 {
			s.BookSeason()
		}
	}
	year()
	require.Zero(t, s.Spirit("Spark").Might, "it regains nothing while bound")
	s.Play("solomonic.break", "binding=Lamp")
	year()
	require.Equal(t, 1, s.Spirit("Spark").Might)

	s = lamp(t)
	s.Change("Lamp", "opened=9 effects.1.stage=bound")
	s.Play("solomonic.trigger", "binding=Lamp")
	s.Play("solomonic.break", "binding=Lamp")
	require.Zero(t, s.Spirit("Spark").Spent, "its pool fills once it is free")
}

func TestVisIsRemovedFromABinding(t *testing.T) {
	s := lamp(t)
	s.Change("Fire", "suits=Ignem")
	s.Change("Lamp", "opened=9 effects.1.stage=bound")
	require.Equal(t, "30 · +1 Ignem and 5 Vim", s.Work("remove", ".binding=Lamp"))
	require.Equal(t, []string{"4", "0"}, []string{s.Flat("Lamp", "opened"), s.Flat("Lamp", "room-used")})
}

func TestBreakingABindingRefillsOnlyItsCaptives(t *testing.T) {
	s := lamp(t)
	s.Change("Spark", "pool-spent=4")
	s.Put("binding", `name=Knot effects=[{"naranj":"Fire","spirit":"Spark","stage":"bound"}]`)
	for _, binding := range []string{"Knot", "Lamp"} { // a lesser one, and a design
		s.Play("solomonic.break", "binding="+binding)
		require.Equal(t, 4, s.Spirit("Spark").Spent, binding)
	}
}

func TestAnExportForPlayersKeepsTheMightOfABoundSpiritOrAKhadim(t *testing.T) {
	s := lamp(t)
	s.Change("Lamp", "opened=9 effects.1.stage=bound effects.1.might=437")
	s.Put("khadim-bond", "name=Bond sahir=Salim spirit=Spark points=439")
	s.Change("Spark", "pool-spent=7")
	export := func() string {
		return string(s.Exported(exchange.ExportOptions{Format: transfer.JSON, NoSecrets: true}).Data)
	}
	require.NotRegexp(t, `"might": ?437|"pool-spent": ?7`, export())
	require.NotRegexp(t, `"points": ?439`, export())
	require.NoError(t, editing.Reveal(s.Campaign, s.ID("Spark"), "might", sheet.Players, true))
	require.Regexp(t, `"might": ?437`, export())
	require.Regexp(t, `"points": ?439`, export())
}

func TestThePrintedTotalThroughAKhadimIsTheCastingsOwn(t *testing.T) {
	saga := arstest.Served(t)
	saga.Put("khadim-bond", "name=Bond sahir=Arkhaman spirit=Kharrat points=3 casting=3")
	page := secrets.For(saga.Campaign, sheet.Players).Builder().PrintOf(arstest.Arkhaman(saga))
	totals := page.Take("Casting totals")[0].(sheet.Table)
	bonus := saga.Session("solomonic.cast", "sahir=Arkhaman naranj=Sleep").Figure("Casting bonus")
	require.Equal(t, calc.Signed(bonus), totals.Rows[1][slices.Index(totals.Head, "Storytelling")].Text)
}

func TestATriggerBooksItsOwnEffectThoughTheListHasChanged(t *testing.T) {
	s := lamp(t)
	s.Put("naranj", "name=Smoke art=alchemy level=5")
	s.Change("Lamp", "opened=9 effects.1.stage=bound")
	triggering := s.Session("solomonic.trigger", "binding=Lamp").Rest()
	s.Change("Lamp", `effects=[{"naranj":"Smoke"},{"naranj":"Fire","spirit":"Spark","ritual":true,"stage":"bound"}]`)
	triggering.Book()
	effects := s.Saga.Read[*model.Binding]("Lamp").Effects
	require.Equal(t, []model.Stage{"designed", "active"}, []model.Stage{effects[0].Stage, effects[1].Stage})
}

func TestAnExportForPlayersTakesNoFigureAwayWhenItComesBack(t *testing.T) {
	s := lamp(t)
	s.Change("Lamp", "opened=9 effects.1.stage=bound effects.1.might=437")
	s.Put("khadim-bond", "name=Bond sahir=Salim spirit=Spark points=439")
	before := s.Contents()
	s.Import(exchange.Update, s.Exported(exchange.ExportOptions{Format: transfer.JSON, NoSecrets: true}))
	require.Equal(t, before, s.Contents())
}

func TestAnExportForPlayersKeepsThePointsTowardASpellOfSecretLevel(t *testing.T) {
	s := lamp(t)
	s.Put("naranj", "name=Call sort=summoning spirit=Spark")
	s.Change("Salim", `projects=[{"naranj":"Call","amount":437},{"naranj":"Fire","amount":439}]`)
	export := func() string {
		return string(s.Exported(exchange.ExportOptions{Format: transfer.JSON, NoSecrets: true}).Data)
	}
	require.NotRegexp(t, `"amount": ?437`, export())
	require.Regexp(t, `"amount": ?439`, export())
	require.NoError(t, editing.Reveal(s.Campaign, s.ID("Spark"), "might", sheet.Players, true))
	require.Regexp(t, `"amount": ?437`, export())
}
