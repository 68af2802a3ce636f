package pact

import (
	"khatam/domain/advice"
	"khatam/domain/record"
)

// Levers lists what the summoner controls, which under this pact is only the push.
func (c *CastSetup) Levers(record.View) []advice.Lever {
	if c.Push {
		return nil
	}
	return []advice.Lever{advice.Among("Pushing", advice.Move{
		Words: "pushing a partial", Price: "one more tick, whenever it is a partial",
	}.Set("push", "yes"))}
}
