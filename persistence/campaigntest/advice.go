package campaigntest

import (
	"github.com/stretchr/testify/require"

	"khatam/domain/advice"
)

// Trial captures the set-up for advice.
func (p Player) Trial() advice.Trial {
	p.tb.Helper()
	trial, err := p.Session.Trial()
	require.NoError(p.tb, err)
	return trial
}

// Safety asks what would give a goal so much of a chance.
func (p Player) Safety(goalName string, target float64) advice.Safety {
	p.tb.Helper()
	goal, err := advice.GoalNamed(p.Procedure, goalName)
	require.NoError(p.tb, err)
	safety, err := p.Trial().Safety(p.tb.Context(), advice.Aim{Goal: goal, Target: target})
	require.NoError(p.tb, err)
	return safety
}

// Remedy gives what one lever can do for a 95% chance of success.
func (p Player) Remedy(lever string) (advice.Safety, advice.Remedy) {
	p.tb.Helper()
	safety := p.Safety("success", advice.UsualTarget)
	for _, remedy := range safety.Remedies {
		if remedy.Lever == lever {
			return safety, remedy
		}
	}
	require.Failf(p.tb, "no such remedy", "%q is not among %v", lever, safety.Remedies)
	return safety, advice.Remedy{}
}
