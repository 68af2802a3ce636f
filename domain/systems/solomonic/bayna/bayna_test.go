package bayna_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/agenda"
	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/catalogue"
	"khatam/domain/campaign"
	"khatam/domain/dice"
	"khatam/domain/systems/solomonic/bayna"
	"khatam/domain/systems/solomonic/model"
	"khatam/domain/systems/solomonic/summoning"
	"khatam/persistence/campaigntest"
	"khatam/persistence/campaigntest/arstest"
)

const episode = "Arkhaman in Bayna, Spring 1220"

func TestAvoidance(t *testing.T) {
	const keys = "concentration=3 travel=10 warping-points=17 gained=2 "
	require.Equal(t, bayna.Avoided, campaigntest.Rehearse(t, bayna.FatraBayna, keys).
		Rest(4, 5).Progress.Outcome, "a tie avoids")
	require.Equal(t, model.Diameter,
		campaigntest.Rehearse(t, bayna.FatraBayna, keys+"aura=1").Rest(4, 5, 1).Progress.Outcome)
	require.Equal(t, 5.0, campaigntest.Rehearse(t, bayna.FatraBayna, keys+"warping-points=28").
		Roll(4).Figure("Ease Factor"), "the score counts the new points")
	require.Equal(t, bayna.Avoided, campaigntest.Rehearse(t, bayna.FatraBayna, keys+"safety=2").
		Rest(0, 0).Progress.Outcome, "no botch dice are left")
}

func TestTheGoingKeepsItsLengthSecret(t *testing.T) {
	saga := arstest.Served(t)
	saga.Play(model.CastKey, "sahir=Arkhaman naranj=Words", 5)
	p := saga.Session(model.CastKey, "sahir=Arkhaman naranj=Sleep botch-dice=2").
		Roll(9).RollAll(0, 0, 0).RollAll(0, 0, 1)
	p.Choose("add").Choose("subtract").Roll(7).Book()

	sahir, away := arstest.Arkhaman(saga), saga.Read[*model.Episode](episode)
	require.Equal(t, []int{0, 0, 2, 3}, []int{
		len(sahir.Spirits), len(sahir.Effects), sahir.ConfidencePoints, sahir.Fatigue,
	})
	require.Equal(t, 19, arstest.Show(t, saga, "Arkhaman").WarpingPoints, "a botched avoidance adds no Warping")
	require.Equal(t, []string{
		"moon", "31 Spring 1220", "Kharrat and Words",
	}, []string{string(away.Duration), away.Returns.String(), away.Released})
	for _, name := range []string{"Arkhaman", episode, "Arkhaman casts Sleep"} {
		require.NotContains(t, arstest.ForPlayers(t, saga, name), "31 Spring", name)
		require.NotContains(t, arstest.ForPlayers(t, saga, name), "Moon", name)
	}
	require.ErrorContains(t, saga.Begin("solomonic.summon", "sahir=Arkhaman spirit=Kharrat").Ready(), "is in Bayna")
	require.ErrorContains(t, saga.Begin("solomonic.return", "sahir=Arkhaman").Ready(), "away until 31 Spring 1220")

	passed, err := agenda.Advance(saga.Campaign, away.Returns)
	require.NoError(t, err)
	require.Equal(t, "The sahir returns from Bayna", passed[0].What)
	saga.Play("solomonic.return", "sahir=Arkhaman description=Nine moons")
	require.Contains(t, arstest.ForPlayers(t, saga, episode), "A Moon")
	require.Equal(t, "Nine moons", saga.Read[*model.Episode](episode).Description)
}

// returning sends him away on a duration die, and sets up his return.
func returning(t *testing.T, sheet string, duration int) (*campaigntest.Saga, campaigntest.Player) {
	saga := arstest.Pair(t)
	saga.Change("Arkhaman", sheet)
	saga.Play("solomonic.fatra-bayna", "sahir=Arkhaman gained=2", 0, 0, 1, duration)
	return saga, saga.Session("solomonic.return", "sahir=Arkhaman advance=yes")
}

func TestOwedCorruptionIsSpentNowOrCarried(t *testing.T) {
	saga, p := returning(t, "warping-points=29", 7)
	require.Equal(t, 1+1.0, p.Progress.Values["corruption-points"], "the rise before the episode is spent in it")
	p.Rest().Book()
	require.Equal(t, []int{0, 3}, []int{arstest.Arkhaman(saga).Owed, arstest.Arkhaman(saga).Reputations[0].Score})

	saga, p = returning(t, "warping-points=25", 7)
	require.Equal(t, 1.0, p.Progress.Values["corruption-points"])
	p.Rest().Book()
	require.Equal(t, 1, arstest.Arkhaman(saga).Owed, "the rise on the return waits")

	require.Zero(t, campaigntest.Rehearse(t, bayna.Returning, "roll=-2").Progress.Values["warping-gained"])
}

func TestEverySpiritPointIsApplied(t *testing.T) {
	spend := func(option, keys string) *campaigntest.Saga {
		// 10 more points make 29: a Warping Score of 2.
		saga, p := returning(t,
			`virtues=["The Gift","Affinity with Travel",{"name":"Reckless","sort":"Minor Flaw"}]`, 10)
		p.Fill(option, keys).Rest().Book()
		saga.Sound()
		return saga
	}
	require.Equal(t, 3+9, arstest.Arkhaman(spend("confidence-points", "")).ConfidencePoints)
	require.Equal(t, 15.0, arstest.Arkhaman(spend("experience", "art=travel")).Arts[5][1].Amount)
	require.Equal(t, 10, arstest.Show(t, spend("vis", "art=Terram"), "Arkhaman").Vis["Terram"])
	require.Equal(t, 10, spend("naranj", "name=Nine moons").Read[*model.Naranj]("Nine moons").Level)
	require.Equal(t, 2, arstest.Arkhaman(spend("confidence", "")).Confidence)
	require.Equal(t, 1, arstest.Arkhaman(spend("social", "")).Social)
	require.Equal(t, "Keen Vision", arstest.Arkhaman(spend("gain", "name=Keen Vision")).Virtues[3].Name)
	require.Len(t, arstest.Arkhaman(spend("lose", "name=Reckless")).Virtues, 2)
}

func TestEveryCorruptionPointIsApplied(t *testing.T) {
	spend := func(option, keys string, faces ...int) *campaigntest.Saga {
		saga, p := returning(t, "age=41", 1)
		p.Fill(option, keys).Rest(faces...).Book()
		saga.Sound()
		return saga
	}
	require.Equal(t, ars.Heavy, arstest.Arkhaman(spend("wound", "")).Wounds[0].Severity)
	require.Equal(t, -1, arstest.Arkhaman(spend("social", "")).Social)
	require.Equal(t, catalogue.MinorFlaw, arstest.Arkhaman(spend("gain", "name=Visions")).Virtues[4].Weight)
	require.Equal(t, 3, arstest.Arkhaman(spend("owe", "")).Owed)

	// 5 for his age and 2 for his Warping Score: an 8 makes 15, and a point of Stamina takes it from 0 to −1.
	require.Equal(t, -1, arstest.Show(t, spend("aging", "", 8), "Arkhaman").Characteristics["sta"])
	// A 6 makes 13: five points, to Decrepitude 1, and a crisis.
	crisis := spend("aging", "", 6, 2)
	require.Equal(t, 1, arstest.Show(t, crisis, "Arkhaman").Decrepitude)
	require.Contains(t, crisis.Read[*model.Episode](episode).Consequences[0].Text,
		"2 Aging Points in Presence, and a crisis: a week in bed")
}

func TestTheWholeStoryUndoesAfterARestart(t *testing.T) {
	saga := arstest.Pair(t)
	before := saga.Contents()
	saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat", 6)
	saga.Play("solomonic.bargain", "sahir=Arkhaman spirit=Kharrat", 5)
	saga.Play(model.CastKey, "sahir=Arkhaman naranj=Sleep vis.Mentem=2", 0, 0, 0, 4, 2, 9, 9)
	saga.Play("solomonic.return", "sahir=Arkhaman advance=yes")
	saga.Reopen()
	for range 4 {
		_, err := saga.Undo(campaign.Latest)
		require.NoError(t, err)
	}
	require.Equal(t, before, saga.Contents())
}

func TestAReturnStartsWithTheOneWhoIsAway(t *testing.T) {
	s := arstest.House(t)
	s.Put("sahir", "name=Ann")
	s.Play("solomonic.fatra-bayna", "sahir=Ann gained=2", 2, 9, 5)
	session := s.Begin("solomonic.return", "advance=yes")
	require.NoError(t, session.Adapt())
	require.Equal(t, "Ann returns from Bayna", session.Plan.Title)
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
					avoided = campaigntest.Rehearse(t, bayna.FatraBayna, keys).Odds()[bayna.Avoided]
				}
				clean, taken = clean-chance.P, taken+chance.P*(1-avoided+avoided*within(points+gained, castings-1))
			}
		}
		return taken + clean*within(points, castings-1)
	}
	long, err := saga.Session("solomonic.cast", "sahir=Amal art=20 strength=0 level=15 botch-dice=4").
		Trial().LongView(t.Context(), 3)
	require.NoError(t, err)
	require.InDeltaSlice(t, []float64{within(11, 1), within(11, 2), within(11, 3)}, long.Chances, 1e-12)

	never, err := campaigntest.Rehearse(t, summoning.Summoning, "might=10").Trial().LongView(t.Context(), 1000)
	require.NoError(t, err)
	require.Equal(t, "Fatra Bayna within 1000 summonings: 0%.", never.Verdict(), "one botch die never gives two points")
}

func TestWorkedBotchLeadsIntoFatraBayna(t *testing.T) {
	p := arstest.Pair(t).Session("solomonic.summon", "sahir=Arkhaman spirit=Kharrat botch-dice=3").RollAll(0, 1, 0, 0)
	require.Equal(t, 2.0, p.Progress.Values["warping-gained"])
	require.Equal(t, bayna.FatraBayna, p.Progress.Sequel)
	// Concentration 2 with its specialty, and Travel 10, from 17 Warping Points: the worked case's own figures.
	odds, err := p.Forecast().Sequel(t.Context())
	require.NoError(t, err)
	require.InDelta(t, 0.623896, odds[bayna.Avoided], 5e-7)
	require.InDelta(t, 0.075221, odds["season"], 5e-7)
}

func TestWorkedEpisode(t *testing.T) {
	saga := arstest.Pair(t)
	saga.Play("solomonic.fatra-bayna", "sahir=Arkhaman gained=2", 2, 9, 8)
	require.Equal(t, 19, arstest.Show(t, saga, "Arkhaman").WarpingPoints)
	p := saga.Play("solomonic.return", "sahir=Arkhaman advance=yes")
	require.Subset(t, p.Progress.Values, map[string]float64{"spirit-points": 1, "corruption-points": 0})
	require.Equal(t, 27, arstest.Show(t, saga, "Arkhaman").WarpingPoints)
	require.Equal(t, "1 Summer 1220", saga.View().Today().String())
}
