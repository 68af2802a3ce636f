package checks

import (
	"khatam/domain/dice"
	"khatam/domain/ritual"
)

// rollCountingBotches is Roll for a prompt whose last result is the botch. The solver takes the first throw
// of each result to stand for them all, so here each number of botches is a result of its own.
func rollCountingBotches(r *ritual.Run, prompt ritual.Prompt) (int, dice.Throw) {
	stress, isStress := prompt.Die.(dice.Stress)
	if !isStress || stress.BotchDice < 2 || !r.Quiet() {
		return r.Roll(prompt)
	}
	botch, read := len(prompt.Options)-1, prompt.Read
	prompt.Options = make([]ritual.Option, botch+stress.BotchDice)
	prompt.Read = func(throw dice.Throw) int { return read(throw) + max(0, throw.Botches-1) }
	band, throw := r.Roll(prompt)
	return min(band, botch), throw
}
