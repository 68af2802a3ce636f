package summoning_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/domain/systems/demons/model"
	"khatam/domain/systems/demons/study"
	"khatam/persistence/campaigntest"
)

func TestStudy(t *testing.T) {
	saga := college(t)
	saga.Put("grimoire", "name=Book learning-time=25 rituals.E/L=4")
	saga.Change("Bo", "learning-time=-20 spell-levels=11")

	// N/N to E/L is 2 steps: 64 hours a level, × 0.8 × 1.25.
	p := saga.Session("demons.study", "binder=Bo ritual=E/L levels=2 teacher=Book hours=96 advance=yes")
	require.Equal(t, []string{"This overlearns: Bo will have −2 on every Throw."}, p.Plan.Warnings)
	p.Book()
	bo := saga.Read[*model.Binder]("Bo")
	require.Equal(t, 3.0, bo.Rituals[6].Value)
	require.Equal(t, []model.Progress{{Alignment: "E/L", Percent: 50}}, bo.Studies)
	require.Equal(t, "13 Spring 1220", saga.View().Today().String())

	require.Equal(t, 32.0, saga.Play("demons.study", "binder=Bo ritual=E/L teacher=Book").Progress.Values["hours"])
	require.Empty(t, saga.Read[*model.Binder]("Bo").Studies)

	require.ErrorContains(t, saga.Begin("demons.study", "binder=Bo ritual=E/L teacher=Book").
		Ready(), "to level 4, not 5")
	require.ErrorContains(t, saga.Begin("demons.study", "binder=Mae ritual=E/L teacher=Bo").
		Ready(), "cannot teach level 8")
	saga.Play("demons.study", "binder=Bo ritual=E/L teacher=Orm falsely=yes")
	require.Contains(t, saga.Begin("demons.summon", "operator=Bo demon=Iss").Plan.Warnings[0],
		"taught the E/L ritual falsely")
}

func TestWorkedLearningTimes(t *testing.T) {
	require.Equal(t, 64.0,
		campaigntest.Rehearse(t, study.Procedure, "alignment=N/C ritual=N/L levels=1").Progress.Values["hours"])
	require.Equal(t, 240.0,
		campaigntest.Rehearse(t, study.Procedure, "alignment=G/L ritual=E/C levels=3").Progress.Values["hours"])
}
