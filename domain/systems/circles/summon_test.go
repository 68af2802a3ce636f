package circles_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/ritual"
	"khatam/domain/systems/circles"
	"khatam/persistence/sandbox"
)

// drawn has Orsk, of level 6 and M.E. 15, in a new circle of one purpose, with 60 P.P.E. left.
func drawn(t *testing.T, calls string) *sandbox.Table {
	table := sandbox.Empty(t)
	table.Put("circle-maker", "name=Orsk level=6 me=15 ppe=120")
	table.Put("circle", "name=Gate components=Salt calls="+calls)
	table.Play("circles.draw", "maker=Orsk circle=Gate name=Cellar sacrifice=A goat sacrifice-ppe=10 ley-line=20")
	return table
}

func spent(table *sandbox.Table) int { return table.Read[*circles.Maker]("Orsk").Spent }

func TestDrawingTakesPowerAndBlood(t *testing.T) {
	table := drawn(t, "either")
	require.Equal(t, 60, spent(table))
	err := table.Begin("circles.draw", "maker=Orsk circle=Gate").Ready()
	require.ErrorContains(t, err, "has 60 P.P.E. left, and this takes 100")
	require.ErrorContains(t, err, "blood sacrifice")
	table.Play("circles.draw", "maker=Orsk circle=Gate sacrifice=An ox sacrifice-ppe=70")
	require.Equal(t, 60, spent(table))
	table.Change("campaign", "date=+1")
	require.Zero(t, spent(table))
}

func TestDeactivatingAndReactivating(t *testing.T) {
	table := drawn(t, "either")
	table.Play("circles.tend", "circle=Cellar")
	require.Equal(t, 110, spent(table))
	require.ErrorContains(t, table.Begin("circles.summon", "circle=Cellar").Ready(), "Cellar is deactivated")
	table.Change("campaign", "date=+1")
	table.Play("circles.tend", "circle=Cellar to=active")
	table.Play("circles.tend", "circle=Cellar to=shut-off component=Salt")
	require.Equal(t, 60, spent(table))
	require.Contains(t, table.Sitting("circles.tend", "circle=Cellar to=active").Story(), "Salt is put back. Orsk gives 60 P.P.E.")
	table.Play("circles.tend", "circle=Cellar to=destroyed")
	require.ErrorContains(t, table.Begin("circles.tend", "circle=Cellar to=active").Ready(), "drawn anew")
}

func TestOneCircleIsInUseAtATimeAndASealKeepsOthersOut(t *testing.T) {
	table := drawn(t, "forces")
	table.Put("drawn-circle", "name=Roof circle=Gate maker=Orsk")
	table.Put("circle-maker", "name=Thief")
	require.ErrorContains(t, table.Begin("circles.forces", "maker=Thief circle=Cellar").Ready(), "sealed")
	require.ErrorContains(t, table.Begin("circles.summon", "circle=Cellar").Ready(), "calls elemental forces")

	table.Play("circles.forces", "circle=Cellar effect=tornado")
	require.Equal(t, 60, spent(table))
	require.ErrorContains(t, table.Begin("circles.forces", "circle=Roof").Ready(), "Orsk is using Cellar")
	table.Play("circles.forces", "circle=Roof step-out=yes")
	require.Equal(t, 65, spent(table))
	require.Empty(t, table.Read[*circles.Drawn]("Cellar").User)

	table.Change("Cellar", "matrix=yes")
	table.Change("Roof", "matrix=yes")
	require.NoError(t, table.Begin("circles.forces", "circle=Cellar").Ready())
}

func TestBeingsAreMasteredUntilThereIsNoRoom(t *testing.T) {
	table := drawn(t, "either")
	table.Play("circles.summon", "maker=Orsk name=Baal order=greater being-me=11", 3, 4, 1, 1, 1, 2)
	table.Play("circles.summon", "maker=Orsk name=Imp being-me=11", 3, 4, 1, 1, 1, 4)
	require.Equal(t, 11+2, being(table, "Baal").Attempts.OrInt(0))
	require.Equal(t, 5+4, being(table, "Imp").Attempts.OrInt(0))

	require.InDeltaMapValues(t, ritual.Odds{circles.Stays: 0.5, circles.Leaves: 0.5}, table.Sitting("circles.summon", "maker=Orsk").Odds(), 1e-12)
	table.Play("circles.summon", "maker=Orsk name=Third", 1, 1, 50)
	require.Equal(t, circles.Loose, being(table, "Third").Standing)
	table.Play("circles.deal", "being=Third service=Guard the door")
	require.Equal(t, circles.Partner, being(table, "Third").Standing)
	require.Contains(t, table.Shown("Orsk"), `"room-left":0`)
}

func TestANamedTypeComesThreeTimesInFive(t *testing.T) {
	table := drawn(t, "lesser")
	table.Put("being", "name=Locust")
	summoning := table.Sitting("circles.summon", "maker=Orsk being=Locust call=type")
	require.InDelta(t, 0.6, summoning.Progress.Prompt.Chances()[0], 1e-12)
	summoning.Roll(72).Fill("described", "type=Laesae being-me=4").Rest(1, 1, 1, 1, 1, 1).Book()
	require.Equal(t, circles.Away, being(table, "Locust").Standing)
	require.Equal(t, circles.Controlled, being(table, "Laesae").Standing)
}

func TestATrueNameMustBeKnownAndALordComesOnlyIfItWants(t *testing.T) {
	table := drawn(t, "greater")
	table.Put("being", "name=Lord order=beyond")
	const keys = "maker=Orsk being=Lord call=true-name"
	require.ErrorContains(t, table.Begin("circles.summon", keys).Ready(), "does not know the true name")
	table.Change("Lord", "name-known-to=Orsk")
	require.Equal(t, ritual.Odds{circles.Ignores: 1}, table.Sitting("circles.summon", keys).Odds())
	table.Sitting("circles.summon", keys).Choose("yes").Rest(6, 6).Book()
	require.Equal(t, circles.Loose, being(table, "Lord").Standing)
}

func TestTheThreeUsesOfSummonPawn(t *testing.T) {
	table := drawn(t, "pawn")
	table.Put("being", "name=Hero player-character=yes magic-save=2 name-known-to=Orsk")
	const keys = "maker=Orsk being=Hero "
	require.InDelta(t, 0.31744, table.Sitting("circles.pawn", keys).Odds()[circles.Free], 1e-12)
	require.Equal(t, circles.SentBack, table.Play("circles.pawn", keys+"use=parley attacked=yes").Progress.Outcome)
	require.ErrorContains(t, table.Begin("circles.pawn", keys+"use=parley minutes=61").Ready(), "an hour at most")
	require.InDelta(t, 7.0/20, table.Sitting("circles.pawn", keys+"use=call").Odds()[circles.Resists], 1e-12)
}

func TestTheLibraryHasAllTwentyTwoCircles(t *testing.T) {
	stock, err := sandbox.Library().Stock(circles.DesignKind)
	require.NoError(t, err)
	require.Len(t, stock, 22)
	for _, circle := range stock {
		require.Equal(t, 100, circle.(*circles.Design).PPE)
	}
}
