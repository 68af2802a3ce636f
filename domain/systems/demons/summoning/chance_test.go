package summoning_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/play"
	"khatam/domain/ritual"
	"khatam/domain/systems/demons/model"
	"khatam/persistence/campaigntest"
)

func TestTheFactorsOfAThrow(t *testing.T) {
	for keys, want := range map[string]float64{
		"fast-days=0": 0, "fast-days=2": 1, "fast-days=3": 2, "fast-days=9": 3, "fast-days=10": 4, "fast-days=5.9": 2,
		"celibate-months=2": math.Sqrt2, "celibate-months=4.9": 2, "meditation-minutes=45": 1.5,
		"exp=3": 3, "osl=2": -2, "ist=4": -4, "wp-mod=−1": -1,
	} {
		require.InDelta(t, 3+2+want, summon(t, novice+keys).Progress.Values["t"], 1e-9, keys)
	}
}

func TestTheTermsOfC(t *testing.T) {
	for keys, want := range map[string]float64{
		"old-speech=10": 4 * 4 * 48 * 0.5 / 12,
		"extras=2":      4 * 5 * 48 / 22.0,
		"prep=0.5":      40,
		// Four at 2 in the primary pentangle, five at 1, and two at a half.
		"celebrants=11": 4 * (5 + 8 + 5 + 1) * 48 / 12.0,
		// PECs of 0.8 and 0.6. The second Assistant's 60 points count only up to the Operator's 48.
		`assistants=[{"bl":2,"rl":4,"sp":10},{"bl":1,"rl":3,"sp":60}] celebrants=3`: 4 *
			(5 + 0.8*10 + 0.6*5 + 2 + 2 + 1) * (48 + 0.8*10 + 0.6*48) / 12,
		// An Assistant who spends nothing is a Celebrant.
		`assistants=[{"bl":9,"rl":9,"sp":0}]`: 4 * (5 + 2) * 48 / 12.0,
		// A joint familiar spends half as much again.
		"familiar-wp=3": 4 * 5 * 72 / 12.0,
	} {
		require.InDelta(t, want, summon(t, novice+keys).Progress.Values["c"], 1e-6, keys)
	}
}

func TestADemonThatDisapprovesTurnsTheFactor(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("lesser-demon", "name=Glutt dl=12 fasting=disapproves")
	const keys = "demon=Glutt bl=1 rl=3 sp=12 fast-days=6"
	p := saga.Session("demons.summon", keys)
	require.Equal(t, 2.0, p.Progress.Values["t"])
	require.Contains(t, p.Plan.Warnings, "Glutt disapproves of the fasting of the Operator.")

	saga.Change("demons-rules", "disapproval=zero")
	require.Equal(t, 5.0, saga.Session("demons.summon", keys).Progress.Values["t"])
}

func TestABindersSheetFillsInTheThrow(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("demon-lord", "name=Orm rank=Marquis alignment=E/L dl=28")
	// 7 + 3 Ritual Levels use 20 Spell Learning Levels: 3 over, for −2. 105 days are 4 lunar months.
	saga.Put("binder",
		`name=Mae alignment=N/L level=6 willpower=15 willpower-mod=2 old-speech=25 rituals.E/L=7 spell-levels=17
		fasting-since=87 Winter 1219 celibate-since=79 Autumn 1219 summonings=[{"demon":"Orm"},{"demon":"Orm","role":"Assistant"},{"demon":"Orm","summoned":false}]`)
	saga.Change("demons-rules", "exp-operator=2 exp-assistant=0.5")
	p := saga.Session("demons.summon", "operator=Mae demon=Orm")
	require.Equal(t, 42+2+2.5+3+2-2+2.5, p.Progress.Values["t"])
	require.Equal(t, 28.0, p.Progress.Values["power"], "empty Spell Points are the least that work")
}

func TestEachRoleNeedsItsRitualLevels(t *testing.T) {
	for levels, rank := range map[int]string{
		3: "Lesser", 4: "Earl", 5: "President", 6: "Prelate", 7: "Marquis", 8: "Duke", 9: "Prince", 10: "King",
	} {
		require.NoError(t, summon(t, fmt.Sprintf("%s rank=%s rl=%d", novice, rank, levels)).Ready())
		var refusal *play.RefusalError
		require.ErrorAs(t, summon(t, fmt.Sprintf("%s rank=%s rl=%d", novice, rank, levels-1)).Ready(), &refusal)
	}
	require.ErrorContains(t, summon(t, novice+`assistants=[{"rl":1}]`).Ready(), "an Assistant needs 2")
	require.NoError(t, summon(t, novice+`assistants=[{"rl":2},{"rl":0,"sp":0}]`).Ready())
}

func TestTooFewPointsFailWithoutARollAndNoneDoNothing(t *testing.T) {
	p := summon(t, novice+"sp=11")
	require.Contains(t, p.Plan.Warnings[0], "the Operator gives 11 of the 12 needed")
	p.Rest(1, 1) // only the battle is rolled
	require.Contains(t, p.Story(), "there is no roll")
	require.Equal(t, model.Loosed, p.Progress.Outcome)

	require.Equal(t, ritual.Odds{"no-effect": 1}, summon(t, novice+"sp=0").Odds())
}

func TestABindingCostsHalfRoundedUp(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("binder", "name=Mae level=9 willpower=30 spell-points=100")
	saga.Put("familiar", "name=Moth master=Mae spell-points=100")
	saga.Put("binder", "name=Bo spell-points=100")
	const keys = `operator=Mae familiar=Moth dl=10 bind=true assistants=[{"who":"Bo","sp":5}] `
	saga.Play("demons.summon", keys+"sp=25", 1, 1, 99, 1, 1, 99)
	require.Equal(t, 25+13, saga.Read[*model.Binder]("Mae").Spent)
	require.Equal(t, 13+7, saga.Read[*model.Familiar]("Moth").Spent)
	require.Equal(t, 5+3, saga.Read[*model.Binder]("Bo").Spent)

	require.ErrorContains(t, saga.Begin("demons.summon", keys+"sp=63").
		Ready(), "Mae has 62 Spell Points left, and cannot spend 63")
	p := saga.Session("demons.summon", keys+"sp=50")
	require.Contains(t, p.Plan.Warnings,
		"Too few Spell Points to bind the demon: Mae gives 12 of the 25 needed. It will fail without a roll.")
	require.Zero(t, p.Odds()[model.InTriangle])
	p.Roll(1, 1, 99).Choose("bind").Choose("hold").Rest()
	require.Equal(t, model.InCircle, p.Progress.Outcome)
}

func TestMorePointsThanTheShareAreWasted(t *testing.T) {
	p := summon(t, marquis+"sp=60 bind=true").Roll(1, 1, 99).Choose("bind").Accept("other-points", "seat-1=45")
	require.Contains(t, p.Story(), "The Operator 45 (15 wasted)")
	require.InDelta(t, 232.428571, p.Figure("Chance to bind"), 1e-6)
	require.Equal(t, "too-few", p.Accept("other-points", "seat-1=29").Progress.Prompt.Key)
}

func TestAFastEndsOnlyWithASummoning(t *testing.T) {
	saga := college(t)
	saga.Change("Mae", "fasting-since=today")
	saga.Change("Bo", "fasting-since=today")
	saga.Change("campaign", "date=+40")
	saga.Play("demons.summon", "operator=Mae demon=Orm", 1, 1, 99)
	require.Zero(t, saga.Read[*model.Binder]("Mae").FastingSince)
	require.NotZero(t, saga.Read[*model.Binder]("Bo").FastingSince)
	saga.Change("campaign", "date=+5")
	p := saga.Session("demons.summon", "operator=Bo demon=Orm")
	require.Contains(t, fmt.Sprint(p.Plan.Warnings), "has fasted for 45 days")
	require.Equal(t, 9.0, p.Figure("Fasting (FAST)"))
}

func TestALostFamiliarCannotActJointly(t *testing.T) {
	saga := college(t)
	saga.Put("familiar", "name=Moth master=Mae fate=dead")
	require.ErrorContains(t,
		saga.Begin("demons.summon", "operator=Mae demon=Orm familiar=Moth").Ready(), "Moth is dead")
}
