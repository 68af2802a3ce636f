package systems_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/advice"
	"khatam/domain/record"
	"khatam/domain/ritual"
	"khatam/persistence/campaigntest"
)

// retyped is the ritual set up afresh with more values, as a GM would do it.
func retyped(
	t *testing.T, saga *campaigntest.Saga, p campaigntest.Player, values ...record.Assignment,
) campaigntest.Player {
	again := saga.Session(p.Procedure.Key, "")
	require.NoError(t, record.Decode(p.Trial().Setup, again.Form))
	require.NoError(t, again.Set(values...))
	return again
}

func TestEveryNumberSweepsToTheOddsOfTypingIt(t *testing.T) {
	eachExample(t, func(t *testing.T, saga *campaigntest.Saga, p campaigntest.Player) {
		if len(p.Procedure.Endings) < 2 || p.Plan.Parts > 1 {
			return
		}
		for _, input := range advice.Inputs(p.Form, p.View()) {
			span := input.Range
			span.To = span.From + span.Step
			sweep, err := p.Trial().Sweep(t.Context(), span)
			last := retyped(t, saga, p, record.Assignment{
				Path: span.Path, Text: strconv.FormatFloat(span.To, 'f', -1, 64),
			})
			if err != nil {
				require.ErrorAs(t, err, new(record.Problems), "only a set-up that makes no sense may stop a sweep")
				continue
			}
			require.Equal(t, last.Odds(), sweep.Cells[1].Odds, span.Path)
		}
	})
}

func TestEveryRemedyGivesWhatItPromisesAndBreaksNoRule(t *testing.T) {
	eachExample(t, func(t *testing.T, saga *campaigntest.Saga, p campaigntest.Player) {
		if _, controlled := p.Form.(advice.Controlled); !controlled || p.Plan.Parts > 1 {
			return
		}
		safety := p.Safety("success", advice.UsualTarget)
		for _, remedy := range safety.Remedies {
			used := retyped(t, saga, p, remedy.Values...)
			require.NoError(t, used.Ready(), remedy.Words)
			require.InDeltaMapValues(t, remedy.Odds, used.Odds(), 1e-12, remedy.Words)
			require.Greater(t, safety.Goal.Chance(remedy.Odds), safety.Goal.Chance(safety.Odds), remedy.Words)
			require.Equal(t, remedy.Enough, safety.Goal.Chance(remedy.Odds) > advice.UsualTarget-1e-9, remedy.Words)
		}
	})
}

func TestTheChancesAtAChoiceAreThoseOfMakingIt(t *testing.T) {
	saga := campaigntest.Demo(t)
	ways := func(p campaigntest.Player) map[string]ritual.Odds {
		ways, err := p.Forecast().Ways(t.Context())
		require.NoError(t, err)
		odds := map[string]ritual.Odds{}
		for _, way := range ways {
			require.NoError(t, p.Answer(way.Answer))
			after, err := p.Forecast().Ahead(t.Context())
			require.NoError(t, err)
			require.Equal(t, after, way.Odds, way.Label)
			require.NoError(t, p.StepBack())
			odds[way.Label] = way.Odds
		}
		return odds
	}
	demon := saga.Session("demons.summon", "dl=12 bl=1 rl=3 wp=16 sp=48")
	require.Empty(t, ways(demon))
	request := ways(demon.Roll(40, 90, 5))
	require.Equal(t, ritual.Odds{"dismissed": 1}, request["Dismiss it now"])
	require.Greater(t, request["Refuse"]["loosed"], 0.97)

	confidence := ways(saga.Session("solomonic.roll", "who=Nadira bint Hamid characteristic=int ease=9").Roll(5))
	require.Equal(t, map[string]ritual.Odds{"Spend 1 Confidence (+3)": {"success": 1}}, confidence)

	inBayna := ways(saga.Session("solomonic.summon", "sahir=Nadira bint Hamid spirit=Zawbaʿa botch-dice=2").
		RollAll(0, 0, 0).Roll(2, 9))
	require.Greater(t, inBayna["Add 1"]["year"], inBayna["Leave it"]["year"])
}
