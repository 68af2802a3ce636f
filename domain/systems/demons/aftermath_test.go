package demons_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/systems/demons"
	"khatam/persistence/sandbox"
)

func TestForfeiture(t *testing.T) {
	table := sandbox.Empty(t)
	table.Put("lesser-demon", "name=Pip dl=10")
	for _, name := range []string{"Mae", "Bo", "Cy", "Di"} {
		table.Put("binder", "willpower=1 name="+name)
	}
	p := table.Sitting("demons.summon", `operator=Mae demon=Pip prep=0 celebrants=2 extras=1
		assistants=["Bo",{"who":"Cy","violates":true},{"who":"Di","sp":0}]`).Roll(50, 50, 50)
	require.Equal(t, demons.Loosed, p.Progress.Outcome)
	// Bo at DL × 10 × PEC; Di and the first Celebrant at DL × 2, the second at DL × 1; the Extra at DL × 2.
	for _, roll := range [][2]int{{80, 81}, {20, 20}, {20, 21}, {10, 11}} {
		require.True(t, p.Progress.Prompt.Secret)
		require.InDelta(t, roll[0], p.Figure("Chance that"), 1e-9)
		p.Roll(roll[1])
	}
	require.Equal(t, 20.0, p.Figure("Chance that Extra 1"))
	p.Accept("violator", "").Book()
	require.Contains(t, p.Story(), "Souls lost to Pip: Mae, Cy, Di and Extra 1.")
	for name, fate := range map[string]demons.Fate{"Mae": demons.Forfeit, "Bo": "", "Cy": demons.Forfeit, "Di": demons.Forfeit} {
		require.Equal(t, fate, table.Read[*demons.Binder](name).Fate, name)
	}
	require.ErrorContains(t, table.Begin("demons.summon", "operator=Mae demon=Pip").Ready(), "The soul of Mae is forfeit")
}

func TestAJointFamiliarIsNamedAmongTheLost(t *testing.T) {
	table := sandbox.Empty(t)
	table.Put("binder", "name=Mae willpower=1")
	table.Put("familiar", "name=Tib master=Mae")
	table.Put("lesser-demon", "name=Pip dl=10")
	p := table.Sitting("demons.summon", "operator=Mae familiar=Tib demon=Pip prep=0").Roll(50, 50, 50)
	require.Contains(t, p.Story(), "Souls lost to Pip: Mae with Tib.")
}

func TestTheGMSaysWhatFollowsACharmLock(t *testing.T) {
	table := sandbox.Empty(t)
	table.Put("binder", "name=Mae willpower=16")
	table.Sitting("demons.summon", "operator=Mae dl=12 sp=48").Roll(1, 1, 1).Choose("fatal").Book()
	require.Equal(t, demons.Dead, table.Read[*demons.Binder]("Mae").Fate)
}

func TestACharmLockByTheGMsWordKillsThoseWhoFought(t *testing.T) {
	table := college(t)
	table.Put("binder", "name=Cy willpower=1 rituals.E/L=2")
	p := table.Sitting("demons.summon", `operator=Mae demon=Orm assistants=["Bo","Cy"]`).Roll(1)
	p.Choose("failure").Choose("failure").Accept("withdraw-2", "").Choose("success").Choose("failure")
	p.Accept("verdict", "outcome=charm-lock").Choose("fatal").Book()
	for name, fate := range map[string]demons.Fate{"Mae": demons.Dead, "Bo": demons.Dead, "Cy": ""} {
		require.Equal(t, fate, table.Read[*demons.Binder](name).Fate, name)
	}
}
