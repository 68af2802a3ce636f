package summoning_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/dice"
	"khatam/domain/systems/demons/model"
	"khatam/persistence/campaigntest"
)

func TestForfeiture(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("lesser-demon", "name=Pip dl=10")
	for _, name := range []string{"Mae", "Bo", "Cy", "Di"} {
		saga.Put("binder", "willpower=1 name="+name)
	}
	p := saga.Session("demons.summon", `operator=Mae demon=Pip prep=0 celebrants=2 extras=1
		assistants=["Bo",{"who":"Cy","violates":true},{"who":"Di","sp":0}]`).Roll(50, 50, 50)
	require.Equal(t, model.Loosed, p.Progress.Outcome)
	// Bo at DL × 10 × PEC; Di and the first Celebrant at DL × 2, the second at DL × 1; the Extra at DL × 2.
	for _, roll := range [][2]int{{80, 81}, {20, 20}, {20, 21}, {10, 11}} {
		require.True(t, p.Progress.Prompt.Secret)
		require.InDelta(t, roll[0], p.Figure("Chance that"), 1e-9)
		p.Roll(roll[1])
	}
	require.Equal(t, 20.0, p.Figure("Chance that Extra 1"))
	p.Accept("violator", "").Book()
	require.Contains(t, p.Story(), "Souls lost to Pip: Mae, Cy, Di and Extra 1.")
	for name, fate := range map[string]model.Fate{
		"Mae": model.Forfeit, "Bo": "", "Cy": model.Forfeit, "Di": model.Forfeit,
	} {
		require.Equal(t, fate, saga.Read[*model.Binder](name).Fate, name)
	}
	require.ErrorContains(t, saga.Begin("demons.summon", "operator=Mae demon=Pip").
		Ready(), "The soul of Mae is forfeit")
}

func TestAJointFamiliarIsNamedAmongTheLost(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("binder", "name=Mae willpower=1")
	saga.Put("familiar", "name=Tib master=Mae")
	saga.Put("lesser-demon", "name=Pip dl=10")
	p := saga.Session("demons.summon", "operator=Mae familiar=Tib demon=Pip prep=0").Roll(50, 50, 50)
	require.Contains(t, p.Story(), "Souls lost to Pip: Mae with Tib.")
}

func TestTheGMSaysWhatFollowsACharmLock(t *testing.T) {
	saga := campaigntest.Empty(t)
	saga.Put("binder", "name=Mae willpower=16")
	saga.Session("demons.summon", "operator=Mae dl=12 sp=48").Roll(1, 1, 1).Choose("fatal").Book()
	require.Equal(t, model.Dead, saga.Read[*model.Binder]("Mae").Fate)
}

func TestACharmLockByTheGMsWordKillsThoseWhoFought(t *testing.T) {
	saga := college(t)
	saga.Put("binder", "name=Cy willpower=1 rituals.E/L=2")
	p := saga.Session("demons.summon", `operator=Mae demon=Orm assistants=["Bo","Cy"]`).Roll(1)
	p.Choose("failure").Choose("failure").Accept("withdraw-2", "").Choose("success").Choose("failure")
	p.Accept("verdict", "outcome=charm-lock").Choose("fatal").Book()
	for name, fate := range map[string]model.Fate{"Mae": model.Dead, "Bo": model.Dead, "Cy": ""} {
		require.Equal(t, fate, saga.Read[*model.Binder](name).Fate, name)
	}
}

func TestASummoningCanMoveTheDateByItsPreparation(t *testing.T) {
	// 17 hours are three days of 8.
	for advance, date := range map[string]string{"no": "1 Spring 1220", "yes": "4 Spring 1220"} {
		saga := campaigntest.Empty(t)
		saga.Put("binder", "name=Mae level=6 willpower=15")
		session := saga.Begin("demons.summon", "operator=Mae dl=12 sp=48 foreground-done=17 background-done=0 advance="+advance)
		require.NoError(t, session.RollTheRest(dice.Seeded(1)))
		saga.End(session)
		require.Equal(t, date, saga.View().Today().String())
	}
}
