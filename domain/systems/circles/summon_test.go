package circles_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/library"
	"khatam/domain/ritual"
	"khatam/domain/systems/circles"
	"khatam/persistence/campaigntest"
)

// drawn has Orsk, of level 6 and M.E. 15, in a new circle of one purpose, with 60 P.P.E. left.
func drawn(t *testing.T, calls string) *campaigntest.Saga {
	saga := campaigntest.Empty(t)
	saga.Put("circle-maker", "name=Orsk level=6 me=15 ppe=120")
	saga.Put("circle", "name=Gate components=Salt calls="+calls)
	saga.Play("circles.draw", "maker=Orsk circle=Gate name=Cellar sacrifice=A goat sacrifice-ppe=10 ley-line=20")
	return saga
}

func spent(saga *campaigntest.Saga) int { return saga.Read[*circles.Maker]("Orsk").Spent }

func TestDrawingTakesPowerAndBlood(t *testing.T) {
	saga := drawn(t, "either")
	require.Equal(t, 60, spent(saga))
	err := saga.Begin("circles.draw", "maker=Orsk circle=Gate").Ready()
	require.ErrorContains(t, err, "has 60 P.P.E. left, and this takes 100")
	require.ErrorContains(t, err, "blood sacrifice")
	saga.Play("circles.draw", "maker=Orsk circle=Gate sacrifice=An ox sacrifice-ppe=70")
	require.Equal(t, 60, spent(saga))
	saga.Change("campaign", "date=+1")
	require.Zero(t, spent(saga))
}

func TestDeactivatingAndReactivating(t *testing.T) {
	saga := drawn(t, "either")
	saga.Play("circles.tend", "circle=Cellar")
	require.Equal(t, 110, spent(saga))
	require.ErrorContains(t, saga.Begin("circles.summon", "circle=Cellar").Ready(), "Cellar is deactivated")
	saga.Change("campaign", "date=+1")
	saga.Play("circles.tend", "circle=Cellar to=active")
	saga.Play("circles.tend", "circle=Cellar to=shut-off component=Salt")
	require.Equal(t, 60, spent(saga))
	require.Contains(t, saga.Session("circles.tend", "circle=Cellar to=active").
		Story(), "Salt is put back. Orsk gives 60 P.P.E.")
	saga.Play("circles.tend", "circle=Cellar to=destroyed")
	require.ErrorContains(t, saga.Begin("circles.tend", "circle=Cellar to=active").Ready(), "drawn anew")
}

func TestOneCircleIsInUseAtATimeAndASealKeepsOthersOut(t *testing.T) {
	saga := drawn(t, "forces")
	saga.Put("drawn-circle", "name=Roof circle=Gate maker=Orsk")
	saga.Put("circle-maker", "name=Thief")
	require.ErrorContains(t, saga.Begin("circles.forces", "maker=Thief circle=Cellar").Ready(), "sealed")
	require.ErrorContains(t, saga.Begin("circles.summon", "circle=Cellar").Ready(), "calls elemental forces")

	saga.Play("circles.forces", "circle=Cellar effect=tornado")
	require.Equal(t, 60, spent(saga))
	require.ErrorContains(t, saga.Begin("circles.forces", "circle=Roof").Ready(), "Orsk is using Cellar")
	saga.Play("circles.forces", "circle=Roof step-out=yes")
	require.Equal(t, 65, spent(saga))
	require.Empty(t, saga.Read[*circles.Drawn]("Cellar").User)

	saga.Change("Cellar", "matrix=yes")
	saga.Change("Roof", "matrix=yes")
	require.NoError(t, saga.Begin("circles.forces", "circle=Cellar").Ready())
}

func TestBeingsAreMasteredUntilThereIsNoRoom(t *testing.T) {
	saga := drawn(t, "either")
	saga.Play("circles.summon", "maker=Orsk name=Baal order=greater being-me=11", 3, 4, 1, 1, 1, 2)
	saga.Play("circles.summon", "maker=Orsk name=Imp being-me=11", 3, 4, 1, 1, 1, 4)
	require.Equal(t, 11+2, being(saga, "Baal").Attempts.OrInt(0))
	require.Equal(t, 5+4, being(saga, "Imp").Attempts.OrInt(0))

	require.InDeltaMapValues(t, ritual.Odds{circles.Stays: 0.5, circles.Leaves: 0.5},
		saga.Session("circles.summon", "maker=Orsk").Odds(), 1e-12)
	saga.Play("circles.summon", "maker=Orsk name=Third", 1, 1, 50)
	require.Equal(t, circles.Loose, being(saga, "Third").Standing)
	saga.Play("circles.deal", "being=Third service=Guard the door")
	require.Equal(t, circles.Partner, being(saga, "Third").Standing)
	require.Contains(t, saga.Shown("Orsk"), `"room-left":0`)
}

func TestANamedTypeComesThreeTimesInFive(t *testing.T) {
	saga := drawn(t, "lesser")
	saga.Put("being", "name=Locust")
	summoning := saga.Session("circles.summon", "maker=Orsk being=Locust call=type")
	require.InDelta(t, 0.6, summoning.Progress.Prompt.Chances()[0], 1e-12)
	summoning.Roll(72).Fill("described", "type=Laesae being-me=4").Rest(1, 1, 1, 1, 1, 1).Book()
	require.Equal(t, circles.Away, being(saga, "Locust").Standing)
	require.Equal(t, circles.Controlled, being(saga, "Laesae").Standing)
}

func TestATrueNameMustBeKnownAndALordComesOnlyIfItWants(t *testing.T) {
	saga := drawn(t, "greater")
	saga.Put("being", "name=Lord order=beyond")
	const keys = "maker=Orsk being=Lord call=true-name"
	require.ErrorContains(t, saga.Begin("circles.summon", keys).Ready(), "does not know the true name")
	saga.Change("Lord", "name-known-to=Orsk")
	require.Equal(t, ritual.Odds{circles.Ignores: 1}, saga.Session("circles.summon", keys).Odds())
	saga.Session("circles.summon", keys).Choose("yes").Rest(6, 6).Book()
	require.Equal(t, circles.Loose, being(saga, "Lord").Standing)
}

func TestTheThreeUsesOfSummonPawn(t *testing.T) {
	saga := drawn(t, "pawn")
	saga.Put("being", "name=Hero player-character=yes magic-save=2 name-known-to=Orsk")
	const keys = "maker=Orsk being=Hero "
	require.InDelta(t, 0.31744, saga.Session("circles.pawn", keys).Odds()[circles.Free], 1e-12)
	require.Equal(t, circles.SentBack, saga.Play("circles.pawn", keys+"use=parley attacked=yes").Progress.Outcome)
	require.ErrorContains(t, saga.Begin("circles.pawn", keys+"use=parley minutes=61").Ready(), "an hour at most")
	require.InDelta(t, 7.0/20, saga.Session("circles.pawn", keys+"use=call").Odds()[circles.Resists], 1e-12)
}

func TestTheLibraryHasAllTwentyTwoCircles(t *testing.T) {
	starters, err := library.Starters(campaigntest.Files().World, circles.DesignKind)
	require.NoError(t, err)
	require.Len(t, starters, 22)
	for _, circle := range starters {
		require.Equal(t, 100, circle.(*circles.Design).PPE)
	}
}
