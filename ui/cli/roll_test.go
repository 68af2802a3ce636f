package cli_test

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestPlainDice(t *testing.T) {
	s := newShell(t)
	odds := decoded[struct{ Outcomes map[string]float64 }](s, "roll 4d6kh3 --odds").Outcomes
	require.Len(t, odds, 16)
	require.InDelta(t, 21.0/1296, odds["18"], 1e-12)
	require.Equal(t, s.run("roll 3d6+2 --seed 7"), s.run("roll 3d6+2 --seed 7"))
	require.Equal(t, "3d1+2: 5 (1, 1, 1)\n", s.run("roll 3d1+2"))
	s.fails(2, "roll banana", "banana")
}
