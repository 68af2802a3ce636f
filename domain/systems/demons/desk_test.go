package demons_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/persistence/sandbox"
)

func TestPlayersKnowAPactsDateIfTheyKnowBothParties(t *testing.T) {
	table := sandbox.Empty(t)
	table.Put("binder", "name=Mae")
	table.Put("lesser-demon", "name=Pip dl=10")
	table.Put("demon-pact", "name=Luck binder=Mae demon=Pip due=today")
	require.True(t, table.Matters()[0].Public)
	table.Change("Pip", "hidden=yes")
	require.False(t, table.Matters()[0].Public)
}

func TestAJointFamiliarIsNamedAmongTheLost(t *testing.T) {
	table := sandbox.Empty(t)
	table.Put("binder", "name=Mae willpower=1")
	table.Put("familiar", "name=Tib master=Mae")
	table.Put("lesser-demon", "name=Pip dl=10")
	p := table.Sitting("demons.summon", "operator=Mae familiar=Tib demon=Pip prep=0").Roll(50, 50, 50)
	require.Contains(t, p.Story(), "Souls lost to Pip: Mae with Tib.")
}
