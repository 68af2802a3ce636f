package model

import (
	"hash/fnv"
	"math/rand/v2"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

// sealOf draws a seal from a name, the same every time: a line that wanders over a wheel of points and
// is mirrored, as the seals of the grimoires mostly are.
func sealOf(name string) sheet.Figure {
	const spokes, strokes = 12, 6
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(record.Fold(name))) // a hash never fails to write
	source := rand.NewPCG(hash.Sum64(), 0)

	centre := sheet.Point{X: 50, Y: 50}
	seal := sheet.Figure{Caption: "The seal of " + name, Width: 100, Height: 100, Rings: []sheet.Ring{
		{Centre: centre, Radius: 48, Tone: sheet.Accent}, {Centre: centre, Radius: 42, Tone: sheet.Accent},
	}}
	for spoke := range spokes {
		turn := float64(spoke) / spokes
		seal.Lines = append(seal.Lines, sheet.Line{
			Points: []sheet.Point{centre.Toward(turn, 42), centre.Toward(turn, 48)}, Tone: sheet.Accent,
		})
	}
	var left, right []sheet.Point
	for range strokes {
		turn, distance := float64(source.Uint64()%(spokes/2+1))/spokes, float64(16+18*(source.Uint64()%2))
		left, right = append(left, centre.Toward(-turn, distance)), append(right, centre.Toward(turn, distance))
	}
	for _, side := range [][]sheet.Point{left, right} {
		seal.Lines = append(seal.Lines, sheet.Line{Points: append([]sheet.Point{centre}, side...)})
		seal.Rings = append(seal.Rings,
			sheet.Ring{Centre: side[strokes-1], Radius: 3, Filled: true},
			sheet.Ring{Centre: side[1], Radius: 4},
		)
	}
	return seal
}
