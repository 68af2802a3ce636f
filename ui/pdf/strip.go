package pdf

import (
	"math"
	"slices"

	"khatam/domain/record"
)

// strip is a slice across a column that no page break can split, such as one line of text.
type strip struct {
	// gap is the space above it, which the top of a column does without.
	gap, height float64
	draw        func(x, y float64)
	// tied keeps it in one column with the next, where any column could hold both.
	tied bool
	// repeat goes above it if it begins a column: the headings of what it continues.
	repeat []strip
	// anchor is the record whose sheet or line begins here.
	anchor record.ID
}

// band is strips that run down one column of the page's width, or down two.
type band struct {
	strips []strip
	halved bool
}

func heightOf(strips []strip) (height float64) {
	for i, s := range strips {
		if height += s.height; i > 0 {
			height += s.gap
		}
	}
	return height
}

// tie keeps strips together.
func tie(strips []strip) []strip {
	for i := range len(strips) - 1 {
		strips[i].tied = true
	}
	return strips
}

// tieEnds keeps the first two strips together, and the last two, so that no line is left alone.
func tieEnds(strips []strip) []strip {
	tie(strips[:min(2, len(strips))])
	tie(strips[max(0, len(strips)-2):])
	return strips
}

// spaced puts a gap above the first of the strips.
func spaced(gap float64, strips []strip) []strip {
	if len(strips) > 0 {
		strips[0].gap = gap
	}
	return strips
}

func indented(by float64, strips []strip) []strip {
	for i, plain := range strips {
		strips[i].draw = func(x, y float64) { plain.draw(x+by, y) }
	}
	return strips
}

// resumed is the strips under the headings that the first of them repeats.
func resumed(strips []strip) []strip {
	if len(strips) == 0 || strips[0].repeat == nil {
		return strips
	}
	all := slices.Concat(strips[0].repeat, strips)
	all[len(strips[0].repeat)].repeat = nil
	return all
}

// fitting counts the strips that fit a column. An empty column takes some even if it must break a tie.
func fitting(strips []strip, room float64, empty bool) int {
	fits, whole, height := 0, 0, -strips[0].gap
	for i, s := range strips {
		if height += s.gap + s.height; height > room {
			break
		}
		if fits = i + 1; !s.tied || fits == len(strips) {
			whole = fits
		}
	}
	if whole == 0 && empty {
		return max(1, fits)
	}
	return whole
}

// balance finds where to break strips into two columns as even as can be, and the height of the taller.
func balance(strips []strip, room float64) (at int, height float64) {
	// Breaking a section is worth it only where that saves this much.
	const splitting = 60
	all, left, best := heightOf(strips), -strips[0].gap, math.Inf(1)
	at, height = len(strips), all
	for i, s := range strips[:len(strips)-1] {
		next := strips[i+1]
		left += s.gap + s.height
		taller := max(left, all-left-next.gap+heightOf(next.repeat))
		cost := taller
		if next.repeat != nil {
			cost += splitting
		}
		if !s.tied && taller <= room && cost < best {
			at, height, best = i+1, taller, cost
		}
	}
	return at, height
}

// height is what the band takes where it has all the room that it wants.
func (b band) height() float64 {
	if !b.halved {
		return heightOf(b.strips)
	}
	_, height := balance(b.strips, math.Inf(1))
	return height
}
