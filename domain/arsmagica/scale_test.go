package arsmagica

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheAuraTable(t *testing.T) {
	// An aura of 3, on Magic, Divine, Faerie and Infernal powers.
	for aura, want := range map[Realm][]int{
		Magic: {3, 0, 1, -3}, Divine: {-9, 3, -12, -15}, Faerie: {1, 0, 3, -3}, Infernal: {-3, 0, -6, 3},
	} {
		for i, power := range []Realm{Magic, Divine, Faerie, Infernal} {
			require.Equal(t, want[i], Aura{aura, 3}.Modifier(power), "%s in %s", power, aura)
			require.Equal(t, power != aura && power != Divine, Aura{aura, 3}.BotchDice(power) == 3)
		}
	}
}
