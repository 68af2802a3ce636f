package solomonic_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/agenda"
	"khatam/domain/campaign"
	"khatam/domain/systems/solomonic"
	"khatam/persistence/campaigntest"
)

const episode = "Arkhaman in Bayna, Spring 1220"

func TestAvoidance(t *testing.T) {
	const keys = "concentration=3 travel=10 warping-points=17 gained=2 "
	require.Equal(t, solomonic.Avoided, campaigntest.Rehearse(t, solomonic.FatraBayna, keys).Rest(4, 5).Progress.Outcome, "a tie avoids")
	require.Equal(t, solomonic.Diameter, campaigntest.Rehearse(t, solomonic.FatraBayna, keys+"aura=1").Rest(4, 5, 1).Progress.Outcome)
	require.Equal(t, 5.0, campaigntest.Rehearse(t, solomonic.FatraBayna, keys+"warping-points=28").Roll(4).Figure("Ease Factor"), "the score counts the new points")
	require.Equal(t, solomonic.Avoided, campaigntest.Rehearse(t, solomonic.FatraBayna, keys+"safety=2").Rest(0, 0).Progress.Outcome, "no botch dice are left")
}

func TestTheGoingKeepsItsLengthSecret(t *testing.T) {
	saga := served(t)
	saga.Play(cast, "sahir=Arkhaman naranj=Words", 5)
	p := saga.Session(cast, "sahir=Arkhaman naranj=Sleep botch-dice=2").Roll(9).RollAll(0, 0, 0).RollAll(0, 0, 1)
	p.Choose("add").Choose("subtract").Roll(7).Book()

	sahir, away := arkhaman(saga), saga.Read[*solomonic.Episode](episode)
	require.Equal(t, []int{0, 0, 2, 3}, []int{len(sahir.Spirits), len(sahir.Effects), sahir.ConfidencePoints, sahir.Fatigue})
	require.Equal(t, 19, show(t, saga, "Arkhaman").WarpingPoints, "a botched avoidance adds no Warping")
	require.Equal(t, []string{"moon", "31 Spring 1220", "Kharrat and Words"}, []string{string(away.Span), away.Returns.String(), away.Released})
	for _, name := range []string{"Arkhaman", episode, "Arkhaman casts Sleep"} {
		require.NotContains(t, forPlayers(t, saga, name), "31 Spring", name)
		require.NotContains(t, forPlayers(t, saga, name), "Moon", name)
	}
	require.ErrorContains(t, saga.Begin("solomonic.summon", "sahir=Arkhaman spirit=Kharrat").Ready(), "is in Bayna")
	require.ErrorContains(t, saga.Begin("solomonic.return", "sahir=Arkhaman").Ready(), "away until 31 Spring 1220")

	passed, err := agenda.Advance(saga.Campaign, away.Returns)
	require.NoError(t, err)
	require.Equal(t, "The sahir returns from Bayna", passed[0].What)
	saga.Play("solomonic.return", "sahir=Arkhaman description=Nine moons")
	require.Contains(t, forPlayers(t, saga, episode), "A Moon")
	require.Equal(t, "Nine moons", saga.Read[*solomonic.Episode](episode).Description)
}

// returning sends him away on a duration die, and sets up his return.
func returning(t *testing.T, sheet string, duration int) (*campaigntest.Saga, campaigntest.Player) {
	saga := pair(t)
	saga.Change("Arkhaman", sheet)
	saga.Play("solomonic.fatra-bayna", "sahir=Arkhaman gained=2", 0, 0, 1, duration)
	return saga, saga.Session("solomonic.return", "sahir=Arkhaman advance=yes")
}

func TestOwedCorruptionIsSpentNowOrCarried(t *testing.T) {
	saga, p := returning(t, "warping-points=29", 7)
	require.Equal(t, 1+1.0, p.Progress.Values["corruption-points"], "the rise before the episode is spent in it")
	p.Rest().Book()
	require.Equal(t, []int{0, 3}, []int{arkhaman(saga).Owed, arkhaman(saga).Reputations[0].Score})

	saga, p = returning(t, "warping-points=25", 7)
	require.Equal(t, 1.0, p.Progress.Values["corruption-points"])
	p.Rest().Book()
	require.Equal(t, 1, arkhaman(saga).Owed, "the rise on the return waits")

	require.Zero(t, campaigntest.Rehearse(t, solomonic.Returning, "roll=-2").Progress.Values["warping-gained"])
}

func TestEverySpiritPointIsApplied(t *testing.T) {
	spend := func(option, keys string) *campaigntest.Saga {
		// 10 more points make 29: a Warping Score of 2.
		saga, p := returning(t, `virtues=["The Gift","Affinity with Travel",{"name":"Reckless","sort":"Minor Flaw"}]`, 10)
		p.Fill(option, keys).Rest().Book()
		saga.Sound()
		return saga
	}
	require.Equal(t, 3+9, arkhaman(spend("confidence-points", "")).ConfidencePoints)
	require.Equal(t, 15.0, arkhaman(spend("experience", "art=travel")).Arts[5][1].Amount)
	require.Equal(t, 10, show(t, spend("vis", "art=Terram"), "Arkhaman").Vis["Terram"])
	require.Equal(t, 10, spend("naranj", "name=Nine moons").Read[*solomonic.Naranj]("Nine moons").Level)
	require.Equal(t, 2, arkhaman(spend("confidence", "")).Confidence)
	require.Equal(t, 1, arkhaman(spend("social", "")).Social)
	require.Equal(t, "Keen Vision", arkhaman(spend("gain", "name=Keen Vision")).Virtues[3].Name)
	require.Len(t, arkhaman(spend("lose", "name=Reckless")).Virtues, 2)
}

func TestEveryCorruptionPointIsApplied(t *testing.T) {
	spend := func(option, keys string, faces ...int) *campaigntest.Saga {
		saga, p := returning(t, "age=41", 1)
		p.Fill(option, keys).Rest(faces...).Book()
		saga.Sound()
		return saga
	}
	require.Equal(t, solomonic.Heavy, arkhaman(spend("wound", "")).Wounds[0].Severity)
	require.Equal(t, -1, arkhaman(spend("social", "")).Social)
	require.Equal(t, solomonic.MinorFlaw, arkhaman(spend("gain", "name=Visions")).Virtues[4].Weight)
	require.Equal(t, 3, arkhaman(spend("owe", "")).Owed)

	// 5 for his age and 2 for his Warping Score: an 8 makes 15, and a point of Stamina takes it from 0 to −1.
	require.Equal(t, -1, show(t, spend("aging", "", 8), "Arkhaman").Characteristics["sta"])
	// A 6 makes 13: five points, to Decrepitude 1, and a crisis.
	crisis := spend("aging", "", 6, 2)
	require.Equal(t, 1, show(t, crisis, "Arkhaman").Decrepitude)
	require.Contains(t, crisis.Read[*solomonic.Episode](episode).Fruits[0].Text, "5 Aging Points in Intelligence, and a crisis: a week in bed")
}

func TestTheWholeStoryUndoesAfterARestart(t *testing.T) {
	saga := pair(t)
	before := saga.Contents()
	saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat", 6)
	saga.Play("solomonic.bargain", "sahir=Arkhaman spirit=Kharrat", 5)
	saga.Play(cast, "sahir=Arkhaman naranj=Sleep vis.Mentem=2", 0, 0, 0, 4, 2, 9, 9)
	saga.Play("solomonic.return", "sahir=Arkhaman advance=yes")
	saga.Reopen()
	for range 4 {
		_, err := saga.Undo(campaign.Latest)
		require.NoError(t, err)
	}
	require.Equal(t, before, saga.Contents())
}

func TestAReturnStartsWithTheOneWhoIsAway(t *testing.T) {
	s := house(t)
	s.Put("sahir", "name=Ann")
	s.Play("solomonic.fatra-bayna", "sahir=Ann gained=2", 2, 9, 5)
	session := s.Begin("solomonic.return", "advance=yes")
	require.NoError(t, session.Adapt())
	require.Equal(t, "Ann returns from Bayna", session.Plan.Title)
}
