package advice

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"khatam/domain/calc"
	"khatam/domain/record"
)

// Controlled is a set-up that says what its summoner can change.
type Controlled interface {
	Levers(record.View) []Lever
}

// Lever is one thing that a summoner controls. It need not know what helps, nor what the rules allow: the
// solver finds the first, and a move that the plan objects to is passed over.
type Lever struct {
	Name string
	// Moves run from the least change to the greatest. Each is typed over the one before.
	Moves iter.Seq[Move]
}

// Move is one way to set a lever.
type Move struct {
	// Words say it as advice: "67 Spell Points".
	Words string
	// Price is what it costs, besides any change in the chances.
	Price  string
	Values []record.Assignment
}

// Set types one more value.
func (m Move) Set(path record.Path, text string) Move {
	m.Values = append(slices.Clip(m.Values), record.Assignment{Path: path, Text: text})
	return m
}

// Among is a lever with a few moves.
func Among(name string, moves ...Move) Lever { return Lever{name, slices.Values(moves)} }

// Dial is a lever that turns either way from where it stands, to the nearest values first.
func Dial(name string, now, lowest, highest int, move func(value int) Move) Lever {
	return Lever{name, func(yield func(Move) bool) {
		for turn := max(1, now-highest); now+turn <= highest || now-turn >= lowest; turn++ {
			for _, value := range []int{now + turn, now - turn} {
				if value >= lowest && value <= highest && !yield(move(value)) {
					return
				}
			}
		}
	}}
}

// Count is a Dial on one field that counts something: a "Celebrant", or a "day of fasting". Price is given
// the change, and only for a rise.
func Count(name string, path record.Path, noun string, now, highest int, price func(more int) string) Lever {
	noun, of, _ := strings.Cut(noun, " of ")
	if of != "" {
		of = " of " + of
	}
	return Dial(name, now, 0, highest, func(value int) Move {
		move := Move{Words: calc.Count(value, noun) + of}.Set(path, strconv.Itoa(value))
		if value > now {
			move.Price = price(value - now)
		} else if value > 0 {
			move.Words = "only " + move.Words
		}
		return move
	})
}
