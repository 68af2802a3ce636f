package solomonic

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestWorkedAffinity(t *testing.T) {
	sahir := &Sahir{}
	sahir.Virtues = Virtues{{Name: "Affinity with Solomonic Physic"}}
	points := sahir.withAffinity("Physic", 9) + sahir.withAffinity("Physic", 9)
	require.Equal(t, []int{28, 7}, []int{points, artScale.score(points)})
	require.Equal(t, 9, sahir.withAffinity("Travel", 9))
}

func TestTheAuraTable(t *testing.T) {
	// An aura of 3, on Magic, Divine, Faerie and Infernal powers.
	for aura, want := range map[Realm][]int{Magic: {3, 0, 1, -3}, Divine: {-9, 3, -12, -15}, Faerie: {1, 0, 3, -3}, Infernal: {-3, 0, -6, 3}} {
		for i, power := range []Realm{Magic, Divine, Faerie, Infernal} {
			require.Equal(t, want[i], Aura{aura, 3}.modifier(power), "%s in %s", power, aura)
			require.Equal(t, power != aura && power != Divine, Aura{aura, 3}.botchDice(power) == 3)
		}
	}
}

func TestThereAreNinetySixGuidelines(t *testing.T) {
	counts := map[Art]int{}
	for _, g := range guidelinesByKey {
		counts[g.art]++
	}
	require.Equal(t, map[Art]int{Alchemy: 12, Astrology: 13, Physic: 31, Storytelling: 21, Travel: 19}, counts)
}

// The figures are those that the book works out for its General samples.
func TestGeneralGuidelines(t *testing.T) {
	for _, c := range []struct {
		key  GuidelineKey
		base int
		want string
	}{
		{"wound-recovery", 5, "by 9"},
		{"wounding", 10, "is 12"},
		{"humour", 10, "By 3"},
		{"raise-characteristic", 35, "By 4"},
		{"lower-characteristic", 40, "By 5"},
		{"warp", 5, "is 6"},
		{"restore-might", 10, "By 5"},
		{"aura-to-aura", 25, "of 5 or more"},
	} {
		require.Contains(t, guidelinesByKey[c.key].general(c.base), c.want)
	}
}
