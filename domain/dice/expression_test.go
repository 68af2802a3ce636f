package dice_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"khatam/domain/dice"
)

func chancesOf(t *testing.T, text string) map[int]float64 {
	roll, err := dice.Parse(text)
	require.NoError(t, err)
	chances, whole := map[int]float64{}, 0.0
	for _, chance := range roll.Chances() {
		chances[chance.Throw.Value], whole = chance.P, whole+chance.P
	}
	require.InDelta(t, 1, whole, 1e-9, text)
	return chances
}

func TestTheChancesOfPlainDice(t *testing.T) {
	for _, c := range []struct {
		roll   string
		total  int
		chance float64
	}{
		{"3d6+2", 12, 27.0 / 216},
		{"4d6kh3", 18, 21.0 / 1296},
		{"4d6kh3", 13, 172.0 / 1296},
		{"2d20kl1", 1, 39.0 / 400},
		{"D100", 100, 0.01},
		{"d%", 1, 0.01},
		{"d6 − d4", -3, 1.0 / 24},
		{"stress+7", 7, 0.1},
		{"stress+7", 11, 0.11},
		{"simple", 10, 0.1},
	} {
		assert.InDelta(t, c.chance, chancesOf(t, c.roll)[c.total], 1e-12, c.roll)
	}
}

func TestWhatIsNoRollIsRefused(t *testing.T) {
	for _, text := range []string{"", "7", "d", "3d6+", "0d6", "2d0", "101d6", "100d1000", "4d6kh5", "d6d6", "stress+stress", "dagger", "d6+99999999999"} {
		_, err := dice.Parse(text)
		assert.Error(t, err, text)
	}
}

func TestTypedDiceTakeTheirFacesOrTheirTotal(t *testing.T) {
	for _, c := range []struct {
		roll  string
		faces []int
		total int
	}{{"3d6+2", []int{1, 5, 6}, 14}, {"3d6+2", []int{12}, 14}, {"4d6kh3", []int{1, 5, 6, 2}, 13}, {"stress+7", []int{1, 4}, 15}} {
		roll, err := dice.Parse(c.roll)
		require.NoError(t, err)
		throw, _, err := dice.Roll(roll, &dice.Typed{Faces: c.faces})
		require.NoError(t, err)
		assert.Equal(t, c.total, throw.Value, c.roll)
	}
	_, _, err := dice.Roll(dice.Pool(3, 6), &dice.Typed{Faces: []int{19}})
	require.ErrorContains(t, err, "3 to 18")
}
