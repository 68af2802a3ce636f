package dice_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/dice"
)

func thrown(t *testing.T, die dice.Die, faces string) (dice.Throw, error) {
	hand, err := dice.ParseFaces(faces)
	require.NoError(t, err)
	throw, err := die.Throw(hand)
	require.True(t, err != nil || hand.Left() == 0, faces)
	return throw, err
}

func TestWorkedStressDice(t *testing.T) {
	for faces, want := range map[string]dice.Throw{
		"6": {Value: 6}, "1,1,5": {Value: 20}, "1, 0": {Value: 20}, "0 1 0 0": {Botches: 2}, "0 4 4 4": {},
	} {
		throw, err := thrown(t, dice.Stress{BotchDice: 3}, faces)
		require.NoError(t, err)
		require.Equal(t, want, throw, faces)
	}
	for faces, cause := range map[string]string{"1": "thrown again", "0,5": "3 in all", "10": "0 to 9"} {
		_, err := thrown(t, dice.Stress{BotchDice: 3}, faces)
		require.ErrorContains(t, err, cause)
	}
}

func TestZeroReadsAsTheHighestFace(t *testing.T) {
	simple, errSimple := thrown(t, dice.Simple, "0")
	percentile, errPercentile := thrown(t, dice.D100, "00")
	require.NoError(t, errSimple)
	require.NoError(t, errPercentile)
	require.Equal(t, []int{10, 100}, []int{simple.Value, percentile.Value})
}

func TestChancesSumToOneAndAgreeWithThrows(t *testing.T) {
	const throws = 100_000
	for _, die := range []dice.Die{dice.D100, dice.Simple, dice.Stress{}, dice.Stress{BotchDice: 7}} {
		seen, hand := map[dice.Throw]float64{}, dice.Seeded(1)
		for range throws {
			throw, err := die.Throw(hand)
			require.NoError(t, err)
			seen[throw] += 1.0 / throws
		}
		whole := 0.0
		for _, chance := range die.Chances() {
			whole += chance.P
			seen[chance.Throw] -= chance.P
		}
		require.InDelta(t, 1, whole, 1e-14)
		for throw, gap := range seen {
			require.InDelta(t, 0, gap, 0.004, "%v of %v", throw, die)
		}
	}
}
