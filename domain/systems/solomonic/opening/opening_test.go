package opening_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/campaign"
	"khatam/domain/chronicle"
	"khatam/persistence/campaigntest/arstest"
)

func TestAnOldSagaIsEnteredAsHistoryAndOpeningValues(t *testing.T) {
	s := arstest.House(t)
	s.Put("naranj", "name=Fire art=alchemy level=22")
	before := s.Totals("Salim")
	s.PlanSeason("Salim", -30, "extract", "state=history upshot=Three pawns")
	s.Put("fatra-bayna", "name=Lost at sea sahir=Salim date=Spring 1214 warping=6")
	s.BookSeason()
	require.Equal(t, before, s.Totals("Salim"))
	require.Equal(t, "Three pawns", s.Cell("Salim", -31).Line)
	require.Equal(t, "91 Autumn 1212", s.Read[*chronicle.Entry]("Salim: Extract vis").Date.String())
	lines, err := s.Count(campaign.Query{Kinds: []string{"chronicle"}})
	require.NoError(t, err)
	require.Equal(t, 3, lines)

	s.Play("solomonic.opening",
		`sahir=Salim corruption-owed=2 projects=[{"naranj":"Fire","points":15}] effects=[{"name":"Old","spirit":"Sakhr"}]`)
	require.Equal(t, 2, s.Sahir("Salim").Owed)
	require.Contains(t, s.Conflicts("invent", ".naranj=Fire"), "Sakhr keeps up Old")
	require.Equal(t, "30 · Invented", s.Work("invent", ".naranj=Fire overrule=yes"))
}
