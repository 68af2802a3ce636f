package ritual

import (
	"khatam/domain/dice"
	"khatam/domain/record"
)

// Under asks for a d100, and reports whether it came to the percentage or less, which is the prompt's first result.
func (r *Run) Under(prompt Prompt, percent float64) bool {
	prompt.Die = dice.D100
	return r.Passes(prompt, func(roll int) bool { return float64(roll) <= percent })
}

// UpTo reads a throw as the first result whose highest value it is within, or else as the one after them.
func UpTo(highest ...int) func(dice.Throw) int {
	return func(throw dice.Throw) int {
		for result, most := range highest {
			if throw.Value <= most {
				return result
			}
		}
		return len(highest)
	}
}

// TakesSecond asks for a choice of two, and reports whether the second was taken. That is the default if it was planned.
func (r *Run) TakesSecond(prompt Prompt, planned bool) bool {
	if planned {
		prompt.Default = 1
	}
	return r.Choose(prompt) == prompt.Options[1].Key
}

// AmendOrAdd is Amend for a record that a rule may have made up. One with no id is added, under a free name.
func AmendOrAdd[T record.Record](r *Run, rec T, change func(T, *record.Books)) {
	if rec.Head().ID != "" {
		Amend(r, rec, change)
		return
	}
	r.Book(func(books *record.Books) {
		newcomer := record.Clone(rec).(T)
		newcomer.Head().Name = record.FreeName(books, rec.Head().Name)
		change(newcomer, books)
		books.Put(newcomer)
	})
}
