package summoning_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/ritual"
	"khatam/domain/systems/demons/model"
	"khatam/persistence/campaigntest"
)

// master has a T of 52 + 2 for meditation, and so a C of 4 × 54 × 40 ÷ 20 = 432 for the first demon.
const master = "dl=20 demon-wp=10 bl=5 rl=10 wp=20 sp=40 meditation-minutes=80 bind=yes "

// bound plays the first demon into the Triangle, which leaves C at ((432 − 20) ÷ 2 − 20) ÷ 2 = 93.
func bound(p campaigntest.Player) campaigntest.Player {
	return p.Roll(1, 1, 99).Choose("bind").Roll(1, 1, 99)
}

func TestASuccessiveSummoningStartsAfresh(t *testing.T) {
	p := bound(summon(t, master+`further=[{"dl":10,"sp":30,"waited":15,"meditation-minutes":20}]`)).Choose("dismiss")
	// Only the new meditation counts, and 5 of the binding's 20 seconds were not waited.
	require.InDelta(t, 4*(52+1-5)*30/30.0, p.Figure("Chance to summon"), 1e-9)
	require.InDelta(t, 20*(192-10)/100.0, p.Roll(1).Figure("Attack Factor"), 1e-9)
	require.Equal(t, 10.0, p.Figure("Defence Factor"))
}

func TestASimultaneousSummoningCarriesCOver(t *testing.T) {
	p := bound(summon(t, master+`further=[{"dl":10,"timing":"simultaneous","bind":true}]`)).Choose("keep")
	require.InDelta(t, 4*54*20/30.0+93*20/10, p.Figure("Chance to summon"), 1e-9)
	require.Equal(t, 20.0, p.Roll(1).Figure("Defence Factor"), "the demon in the Triangle joins in")
	p.Rest(1, 99, 1, 1, 99)
	require.Equal(t, 40+20+20+10.0, p.Progress.Values["sp-spent"])
	require.Equal(t, model.InTriangle, p.Progress.Outcome)
	require.Contains(t, p.Story(), "Demon 1 is dismissed by its True Name")
}

func TestTheTwoReadingsOfTheShares(t *testing.T) {
	saga := campaigntest.Empty(t)
	const next = `{"dl":1,"timing":"simultaneous","bind":true}`
	spent := func() float64 {
		p := saga.Session("demons.summon", "dl=1 bl=9 rl=9 wp=90 sp=96 bind=yes further=["+next+","+next+","+next+"]")
		require.NoError(t, p.RollTheRest(saga.Dice()))
		return p.Progress.Values["sp-spent"]
	}
	require.Equal(t, 96+48+48+24+24+12+16+8.0, spent())
	saga.Change("demons-rules", "shares=powers")
	require.Equal(t, 96+48+48+24+24+12+12+6.0, spent())
}

func TestDemonsMustBeInTheTriangleBeforeAnotherIsCalled(t *testing.T) {
	p := summon(t, master+`bind=no further=[{"dl":10,"timing":"simultaneous"}]`)
	require.ErrorContains(t, p.Ready(), "must be bound in the Triangle")
	require.NoError(t, p.Overrule())
	require.Equal(t, 20.0, p.Roll(1, 1, 99).Choose("keep").Roll(1).Figure("Defence Factor"))
}

func TestSeparateBattlesSplitTheAFAndTheExperience(t *testing.T) {
	p := bound(summon(t, master+`further=[{"dl":10,"demon-wp":30,"timing":"simultaneous"}] battles=separate`)).
		Choose("keep").Roll(1)
	// The whole AF is 20 × 320 ÷ 100 = 64, and by default it follows the Defence Factors.
	require.InDelta(t, 16, p.Figure("AF against Demon 1"), 1e-9)
	before := p.Progress.Values["wp-experience"]

	p.Accept("split", "demon-1=12.5 demon-2=87.5")
	require.InDelta(t, 8, p.Figure("AF against Demon 1"), 1e-9)
	p.Roll(99, 20) // Demon 1 leads by 2, and breaks Control
	require.InDelta(t, 56, p.Figure("AF against Demon 2"), 1e-9)
	p.Roll(1, 99)
	require.InDelta(t, -0.8*0.125+0.1*0.875, p.Progress.Values["wp-experience"]-before, 1e-9)

	require.Equal(t, "Demon 1 asks to be dismissed", p.Progress.Prompt.Title)
	p.Choose("refuse").Choose("failure").Choose("success")
	require.Equal(t, model.Loosed, p.Progress.Outcome)
	require.Contains(t, p.Story(), "Demon 1 is Loosed")
}

func TestADemonCanChangeBattles(t *testing.T) {
	p := bound(summon(t, master+`further=[{"dl":10,"timing":"simultaneous"}]`)).Choose("keep").Roll(1)
	require.NotContains(t, p.Offered(), "split")
	require.Contains(t, p.Accept("regroup-0", "").Offered(), "split")
	require.Equal(t, 20.0, p.Accept("regroup-0", "").Figure("Defence Factor"))
}

func TestTerminationCallsNoMore(t *testing.T) {
	p := bound(summon(t, master+`further=[{"dl":10}]`)).Choose("dismiss").Accept("terminate", "")
	require.Equal(t, model.InTriangle, p.Progress.Outcome)
	require.Equal(t, 60.0, p.Progress.Values["sp-spent"])
}

func TestTheOddsOfOneDemonAndOfTheSession(t *testing.T) {
	alone := summon(t, novice).Odds()
	// The second demon's DL of 12 doubles the divisor, and twice the points make up for it.
	both := summon(t, novice+`further=[{"dl":12,"sp":96}]`)
	part, err := both.Forecast().Part(t.Context())
	require.NoError(t, err)
	require.InDeltaMapValues(t, alone, part, 1e-12)

	goesOn := alone[model.InCircle] + alone[model.Dismissed]
	require.InDelta(t, alone[model.InCircle]*alone[model.InCircle], both.Odds()[model.InCircle], 1e-12)
	require.InDelta(t, alone[model.Loosed]*(1+goesOn), both.Odds()[model.Loosed], 1e-12)
}

func TestTheDemonThatGetsLooseIsTheOneBookedSo(t *testing.T) {
	saga := college(t)
	p := bound(saga.Session("demons.summon",
		`operator=Mae demon=Orm sp=90 bind=yes battles=separate further=[{"demon":"Iss","timing":"simultaneous"}]`))
	p.Choose("keep").Roll(1).Choose("failure").Choose("success").Roll(1, 99).
		Choose("refuse").Choose("failure").Choose("success").Book()
	mae := saga.Read[*model.Binder]("Mae")
	require.Equal(t, []ritual.Outcome{model.Loosed, model.Terminated}, []ritual.Outcome{
		mae.Summonings[0].Outcome, mae.Summonings[1].Outcome,
	})
	require.Equal(t, saga.ID("Orm"), mae.FateBy)
}

func TestAShortPoolNeverPassesInSilence(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("lesser-demon", "name=Imp dl=12")
	saga.Put("binder", "name=Mae willpower=100 spell-points=72")
	const keys = "operator=Mae demon=Imp "
	require.Contains(t, saga.Begin("demons.summon", keys+"sp=55 further=Imp").Plan.Warnings,
		"Mae will have only 17 of the 55 Spell Points planned to summon Imp.")
	require.Contains(t, saga.Session("demons.summon", keys+"sp=55").Roll(99, 1, 99).
		Choose("again").Progress.Prompt.Text, "gives 17 of the 55 needed")

	p := saga.Play("demons.summon", keys+"sp=48 bind=yes retries=1", 40, 5, 90, 99, 1, 99)
	require.Equal(t, model.Dismissed, p.Progress.Outcome, "a retry with no points leaves things as they were")
	require.True(t, saga.Read[*model.Binder]("Mae").Summonings[0].Summoned)
}

func TestTheGMsWordLoosesTheDemonInHand(t *testing.T) {
	saga := college(t)
	p := saga.Session("demons.summon", `operator=Mae demon=Orm further=[{"demon":"Iss","arrival":"never"}]`)
	p.Roll(1, 1, 99).Choose("dismiss").Roll(1).Choose("terminate").Accept("verdict", "outcome=loosed").Book()
	mae := saga.Read[*model.Binder]("Mae")
	require.Equal(t, saga.ID("Iss"), mae.FateBy)
	require.Equal(t, []ritual.Outcome{model.InCircle, model.Loosed}, []ritual.Outcome{
		mae.Summonings[0].Outcome, mae.Summonings[1].Outcome,
	})
}

func TestAFastEndsEvenIfALaterCallHasNoEffect(t *testing.T) {
	saga := college(t)
	saga.Change("Mae", "fasting-since=today")
	saga.Play("demons.summon", "operator=Mae demon=Orm sp=0")
	require.NotZero(t, saga.Read[*model.Binder]("Mae").FastingSince, "nothing was summoned")
	saga.Play("demons.summon", `operator=Mae demon=Orm further=[{"demon":"Iss","sp":0}]`, 1, 1, 99)
	require.Zero(t, saga.Read[*model.Binder]("Mae").FastingSince)
}
