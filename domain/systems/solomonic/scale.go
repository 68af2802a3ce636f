package solomonic

import (
	"fmt"
	"math"
)

// The limits of typed figures.
const (
	maxScore = 99
	maxMight = 500
	maxLevel = 500
	maxPawns = 10_000
)

// magnitude is a level or a Might ÷ 5, rounded up.
func magnitude(level int) int { return (level + 4) / 5 }

// climb raises a level by magnitudes, along 1, 2, 3, 4, 5, 10, 15 and so on.
func climb(level, magnitudes int) int {
	for range magnitudes {
		if level++; level > 5 {
			level += 4
		}
	}
	return level
}

// scale is the points that a score of 1 costs. Score n costs n(n+1)/2 times that.
type scale int

const (
	artScale     scale = 1
	abilityScale scale = 5
)

func (s scale) cost(score int) int { return int(s) * score * (score + 1) / 2 }

func (s scale) score(points int) int {
	return int((math.Sqrt(float64(8*(max(0, points)/int(s))+1)) - 1) / 2)
}

// withSpare writes a score and the points toward the next, as "2 (2)".
func (s scale) withSpare(points int) string {
	score := s.score(points)
	return fmt.Sprintf("%d (%d)", score, points-s.cost(score))
}
