package summoning_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/domain/systems/demons/model"
	"khatam/persistence/campaigntest"
)

// even has a C of 110, so that the battle after a success is fought at 100 and AF is the Willpower.
const even = "dl=10 bl=1 rl=3 sp=55 "

func TestTheTablesOfDominationAndExperience(t *testing.T) {
	ahead := []float64{10, 15, 20, 30, 40, 50, 60, 70, 80, 90, 100, 100}
	behind := []float64{10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0}
	small := []float64{1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1, 0.1, 0.1}
	large := []float64{1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9}
	for lead := range ahead {
		keys := fmt.Sprintf("%s wp=%d demon-wp=20", even, 20+lead)
		p := summon(t, keys).Roll(1)
		require.InDelta(t, ahead[lead]/100, p.Progress.Prompt.Chances()[0], 1e-12)
		require.InDelta(t, behind[lead]/100, p.Roll(1).Progress.Prompt.Chances()[0], 1e-12)
		require.InDelta(t, small[lead], p.Roll(100).Progress.Values["wp-experience"], 1e-12)
		if lead < len(large) {
			require.InDelta(t, -large[lead], summon(t, keys).Roll(1, 100, 1).Progress.Values["wp-experience"], 1e-12)
		}
	}
}

func TestHalvesRoundAwayFromZero(t *testing.T) {
	require.Contains(t, summon(t, even+"wp=21.5 demon-wp=20").Roll(1).Progress.Prompt.Text, "is +2.")
	require.Contains(t, summon(t, even+"wp=18.5 demon-wp=20").Roll(1).Progress.Prompt.Text, "is −2.")
}

func TestEachEndingOfAStage(t *testing.T) {
	for name, c := range map[string]struct {
		keys  string
		faces []int
		want  ritual.Outcome
		left  float64
	}{
		"a second with no Domination repeats": {"", []int{80, 50, 50, 9, 16}, model.InCircle, 34},
		"both dominate":                       {"", []int{80, 9, 15}, model.CharmLock, 68},
		"the demon wins and is dismissed":     {"", []int{80, 10, 15}, model.Dismissed, 68},
		"a failure is controlled at C ÷ 3":    {"", []int{81, 2, 81}, model.Dismissed, (80 - 12) / 2},
		"a refused demon is controlled": {
			"refuse-dismissal=yes", []int{80, 10, 15, 2, 81}, model.Dismissed, (68 - 12) / 2,
		},
		"a refused demon gets loose": {"refuse-dismissal=yes", []int{80, 10, 15, 3, 80}, model.Loosed, 68},
		"a binding succeeds": {
			"bind=yes", []int{80, 9, 16, 34, 2, 81}, model.InTriangle, (34 - 12) / 2,
		},
		"a binding fails": {
			"bind=yes demon-wp=5", []int{80, 9, 99, 35, 7, 31}, model.Dismissed, (34 - 12) / 2,
		},
		"summoned again at what is left of C": {
			"retries=1", []int{81, 2, 81, 34, 2, 81}, model.InCircle, (34 - 12) / 2,
		},
		"it comes late":  {"arrival=late", []int{80, 9, 16}, model.InCircle, 34},
		"it never comes": {"arrival=never", []int{80}, model.Terminated, 0},
	} {
		t.Run(name, func(t *testing.T) {
			p := summon(t, novice+c.keys).Rest(c.faces...)
			require.Equal(t, c.want, p.Progress.Outcome)
			require.Equal(t, c.left, p.Progress.Values["c-left"])
		})
	}
}

func TestTheGMCanSayThatTheDemonDoesNotAppear(t *testing.T) {
	p := summon(t, novice).Roll(40).Accept("absent", "").Choose("terminate")
	require.Equal(t, model.Terminated, p.Progress.Outcome)
}

func TestExperienceIsSharedByPECAmongThoseWhoStay(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("binder", `name=Mae willpower=9 battles=[{"amount":1}]`)
	saga.Put("familiar", "name=Moth master=Mae willpower=2")
	saga.Put("binder", "name=Bo willpower=10")
	saga.Put("familiar", "name=Toad willpower=5 rituals.N/N=2")
	p := saga.Session("demons.summon", `operator=Mae familiar=Moth dl=10 demon-wp=20 sp=10 assistants=["Bo","Toad"]`)
	c := p.Progress.Values["c"]
	require.NoError(t, p.Modify(ritual.Modifier{Total: "Chance to summon the demon (C)", Amount: 110 - c}))

	p.Roll(1)
	require.InDelta(t, 9+1+2+0.8*10+0.6*5, p.Figure("Attack Factor"), 1e-5)
	require.NotContains(t, p.Offered(), "withdraw-1", "nobody leaves before the first second")
	p.Roll(99, 99).Accept("withdraw-1", "")
	require.InDelta(t, 15, p.Figure("Attack Factor"), 1e-5)
	p.Rest(5, 51).Book()

	require.InDelta(t, 1.5/1.6, saga.Read[*model.Binder]("Mae").Battles[1].Amount, 1e-6)
	require.InDelta(t, 1.5*0.6/1.6, saga.Read[*model.Familiar]("Toad").Battles[0].Amount, 1e-6)
	require.Empty(t, saga.Read[*model.Binder]("Bo").Battles)
}

func TestABattleWithADemonOfTheLongestNameCanBeBooked(t *testing.T) {
	saga := college(t)
	saga.Play("demons.summon", "operator=Mae dl=10 demon-name="+strings.Repeat("a", record.MaxLine), 1, 1, 99)
	require.Len(t, saga.Read[*model.Binder]("Mae").Battles, 1)
}
