package summoning_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"khatam/persistence/campaigntest"
)

func TestAdviceKnowsThatLessCanBeMore(t *testing.T) {
	saga := campaigntest.Demo(t)
	// 100 points leave 40 of the 140 for a binding that needs 50.
	_, points := saga.Session("demons.summon", "operator=Corvane Ashe demon=Halphoreth bind=yes sp=100").
		Remedy("Spell Points")
	require.Equal(t, "93 Spell Points", points.Words)
	require.True(t, points.Enough)

	_, celibacy := saga.Session("demons.summon",
		"operator=Corvane Ashe demon=Issachené bind=yes sp=58 celibate-months=36").Remedy("Celibacy")
	require.Regexp(t, `^only \d+ months? of celibacy|^0 months`, celibacy.Words)
}

func TestAdviceFindsHelpInTheCampaign(t *testing.T) {
	p := campaigntest.Demo(t).Session("demons.summon",
		"operator=Corvane Ashe demon=Halphoreth bind=yes sp=66 foreground-done=4.5")
	for lever, words := range map[string]string{
		"Another Assistant": "as an Assistant",
		"A familiar":        "Hinge acting jointly",
		"Preparation":       "more hours of preparation",
		"Fasting":           "days of fasting",
	} {
		_, remedy := p.Remedy(lever)
		require.Contains(t, remedy.Words, words)
	}
}
