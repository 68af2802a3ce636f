package sheet

import (
	"cmp"
	"hash/fnv"
	"math/rand/v2"

	"khatam/domain/record"
)

// SealOf draws a seal from a name, the same every time: a line that wanders over a wheel of points and
// is mirrored, as the seals of the grimoires mostly are.
func SealOf(name string) Figure {
	const spokes, strokes = 12, 6
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(record.Fold(name))) // a hash never fails to write
	source := rand.NewPCG(hash.Sum64(), 0)

	centre := Point{X: 50, Y: 50}
	seal := Figure{Caption: "The seal of " + name, Width: 100, Height: 100, Rings: []Ring{
		{Centre: centre, Radius: 48, Tone: Accent}, {Centre: centre, Radius: 42, Tone: Accent},
	}}
	seal.AddTicks(centre, spokes, 42, 48, Accent)
	var left, right []Point
	for range strokes {
		turn, distance := float64(source.Uint64()%(spokes/2+1))/spokes, float64(16+18*(source.Uint64()%2))
		left, right = append(left, centre.Toward(-turn, distance)), append(right, centre.Toward(turn, distance))
	}
	for _, side := range [][]Point{left, right} {
		seal.Lines = append(seal.Lines, Line{Points: append([]Point{centre}, side...)})
		seal.Rings = append(seal.Rings,
			Ring{Centre: side[strokes-1], Radius: 3, Filled: true},
			Ring{Centre: side[1], Radius: 4},
		)
	}
	return seal
}

// Sealed is a record that can have a picture of its seal.
type Sealed interface{ SealPicture() record.Hash }

// About is a record that borrows the face of another.
type About interface{ About() record.ID }

// Face is a record's portrait, or else its seal.
func (d Builder) Face(rec record.Record) Block {
	hash := rec.Head().Portrait
	if sealed, ok := rec.(Sealed); ok {
		hash = cmp.Or(hash, sealed.SealPicture())
	}
	if hash != "" {
		if face := d.picture(hash); !face.empty() {
			return face
		}
	}
	if told, ok := rec.(About); ok {
		other, found := d.Get(told.About())
		if _, borrows := other.(About); found && !borrows {
			return d.Face(other)
		}
	}
	return SealOf(rec.Head().Name)
}

// FaceOf is Face by id. It is nil for a record that the view lacks.
func (d Builder) FaceOf(id record.ID) Block {
	if rec, found := d.Get(id); found {
		return d.Face(rec)
	}
	return nil
}
