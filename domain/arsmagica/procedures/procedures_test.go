package procedures_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	ars "khatam/domain/arsmagica"
	"khatam/domain/arsmagica/procedures"
	"khatam/domain/editing"
	"khatam/persistence/campaigntest"
	"khatam/persistence/campaigntest/arstest"
)

func TestVisMovesWithItsObjectAndNeverGoesBelowZero(t *testing.T) {
	saga := arstest.Pair(t)
	saga.Put("vis-store", "name=Chest")
	saga.Play("solomonic.vis", "to=Arkhaman art=Ignem pawns=3 realm=infernal object=ash")
	saga.Play("solomonic.vis", "from=Arkhaman to=Chest art=Ignem pawns=13 reason=A tithe")
	chest := saga.Read[*ars.VisStore]("Chest")
	require.Equal(t, "[{Ignem 12 coals magic A tithe 1 Spring 1220} {Ignem 1 ash infernal A tithe 1 Spring 1220}]",
		fmt.Sprint(chest.Vis))

	require.ErrorContains(t, editing.Set(saga.Campaign, chest.ID,
		campaigntest.Keys("vis.3.art=Ignem vis.3.pawns=-14")...), "Ignem would stand at −1")
	p := saga.Session("solomonic.vis", "from=Arkhaman art=Ignem pawns=5")
	require.ErrorContains(t, p.Ready(), "has 2 pawns of Ignem")
	require.NoError(t, p.Overrule())
	p.Book()
	require.NotContains(t, arstest.Show(t, saga, "Arkhaman").Vis, "Ignem")

	saga.Play("solomonic.summon", "sahir=Arkhaman spirit=Kharrat vis.Ignem=2 vis-from=Chest", 5)
	require.Equal(t, 11, arstest.Show(t, saga, "Chest").Vis["Ignem"])
}

func TestRestAndTheNight(t *testing.T) {
	saga := arstest.Pair(t)
	saga.Change("Arkhaman", `fatigue=2 long-fatigue=2 wounds=["Light","Medium"]`)
	require.Equal(t, -5-1-3, arstest.Show(t, saga, "Arkhaman").Penalty)
	saga.Play("solomonic.rest", "who=Arkhaman minutes=89")
	require.Equal(t, 1, arstest.Arkhaman(saga).Fatigue, "Dazed takes 60 minutes, and Tired 30 more")
	saga.Change("campaign", "date=+1")
	require.Equal(t, []int{0, 1}, []int{arstest.Arkhaman(saga).Fatigue, arstest.Arkhaman(saga).LongFatigue})
	require.Equal(t, 222.0, campaigntest.Rehearse(t, procedures.Resting, "fatigue=5").Progress.Values["minutes"])
}

func TestRecovery(t *testing.T) {
	saga := arstest.Pair(t)
	saga.Change("Arkhaman", "wounds=Medium")
	require.ErrorContains(t, saga.Begin("solomonic.recover", "who=Arkhaman").Ready(), "on 31 Spring 1220")
	for _, step := range []struct {
		face int
		want string
	}{{6, "Medium"}, {9, "Light"}, {3, "Medium"}} {
		saga.Change("campaign", "date=+30")
		saga.Play("solomonic.recover", "who=Arkhaman", step.face)
		require.EqualValues(t, step.want, arstest.Arkhaman(saga).Wounds[0].Severity)
	}
}

func TestAPlainRoll(t *testing.T) {
	saga := arstest.Pair(t)
	p := saga.Session("solomonic.roll",
		"who=Arkhaman characteristic=com ability=bargain specialty=yes for=social ease=12")
	require.Equal(t, []float64{1 + 3 + 1 + 1, 1}, []float64{p.Figure("Modifiers"), p.Figure("Botch dice")})
	require.Equal(t, "failure", string(p.Roll(3).Progress.Outcome))
	require.Equal(t, "success", string(p.Accept("roll-confidence-1", "").Progress.Outcome))
	p.Book()
	require.Equal(t, 2, arstest.Arkhaman(saga).ConfidencePoints)

	require.Equal(t, 4.0, saga.Session("solomonic.roll", "who=Arkhaman ability=Swim").Figure("Botch dice"))
	require.InDelta(t, 0.2, campaigntest.Rehearse(t, procedures.Rolling, "simple=yes ease=9").Odds()["success"], 1e-12)
}
