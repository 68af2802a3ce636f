package dice_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/dice"
)

func TestAPoolsChancesAreThoseOfThrowingItEveryWay(t *testing.T) {
	pool, counted := dice.Pool(3, 6), map[int]float64{}
	for way := range 216 {
		throw, err := pool.Throw(&dice.Typed{Faces: []int{1 + way%6, 1 + way/6%6, 1 + way/36}})
		require.NoError(t, err)
		counted[throw.Value]++
	}
	require.Equal(t, "3d6", pool.String())
	require.Len(t, pool.Chances(), len(counted))
	for _, chance := range pool.Chances() {
		require.InDelta(t, counted[chance.Throw.Value]/216, chance.P, 1e-15)
	}
}

func TestAPoolRefusesAFaceThatItsDiceLack(t *testing.T) {
	_, err := dice.Pool(2, 6).Throw(&dice.Typed{Faces: []int{3, 7}})
	require.EqualError(t, err, "this die shows 1 to 6, not 7")
}
