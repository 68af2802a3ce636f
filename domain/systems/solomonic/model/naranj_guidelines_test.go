package model

import (
	"testing"

	"github.com/stretchr/testify/require"
)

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
