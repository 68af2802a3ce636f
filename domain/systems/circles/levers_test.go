package circles_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/systems/circles"
	"khatam/persistence/campaigntest"
)

func TestAMasterIsAdvisedToProvokeLess(t *testing.T) {
	_, milder := campaigntest.Rehearse(t, circles.Battle, "me=19 provocation=suicide").Remedy("Provoking it less")
	require.Equal(t, "going no further than this: a repugnant order", milder.Words)
	require.True(t, milder.Enough)

	_, lesser := campaigntest.Rehearse(t, circles.Summon, "level=2 me=19 order=greater").Remedy("A lesser being")
	require.True(t, lesser.Enough, "level 2 has room for one lesser being, and for no greater")
}
