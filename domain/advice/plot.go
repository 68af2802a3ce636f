package advice

import (
	"cmp"
	"math"
	"slices"
	"unicode/utf8"

	"khatam/domain/reckon"
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// The frame of a plot, in the units of its figure, which are about a pixel each.
const (
	plotWidth            = 460
	plotLeft, plotRight  = 44, 444
	plotTop, plotBottom  = 12, 162
	mostCurves, mostDots = 6, 200
)

// plot is chances against one number.
type plot struct {
	axis   string
	across []float64
	curves []curve
	// mark is the value to draw a line up from.
	mark record.Optional
}

type curve struct {
	label   string
	tone    sheet.Tone
	chances []float64
}

// dashes tell apart the curves of one tone: how far the pen is down, and then up.
var dashes = [][2]float64{{math.Inf(1), 0}, {7, 4}, {2, 3}}

func (p plot) figure() sheet.Figure {
	figure := sheet.Figure{Caption: "The chances by " + p.axis, Width: plotWidth}
	peak := func(c curve) float64 { return slices.Max(c.chances) }
	curves := p.curves
	if len(curves) > mostCurves {
		curves = slices.SortedStableFunc(slices.Values(curves), func(a, b curve) int { return cmp.Compare(peak(b), peak(a)) })[:mostCurves]
	}
	highest := 1e-4
	for _, c := range curves {
		highest = max(highest, peak(c))
	}
	rise := tick(highest / 4)
	top := min(1, math.Ceil(highest/rise-1e-9)*rise)
	first, last := p.across[0], p.across[len(p.across)-1]
	at := func(value, chance float64) sheet.Point {
		return sheet.Point{X: plotLeft + (plotRight-plotLeft)*(value-first)/cmp.Or(last-first, 1), Y: plotBottom - (plotBottom-plotTop)*chance/top}
	}

	for chance := 0.0; chance < top+rise/2; chance += rise {
		y := at(first, chance).Y
		figure.Lines = append(figure.Lines, dashed([]sheet.Point{{X: plotLeft, Y: y}, {X: plotRight, Y: y}}, sheet.Faint, [2]float64{1, 9})...)
		figure.Labels = append(figure.Labels, label(plotLeft/2, y, reckon.Number(100*chance)+"%", sheet.Faint))
	}
	figure.Lines = append(figure.Lines, sheet.Line{Points: []sheet.Point{at(first, top), at(first, 0), {X: plotRight, Y: plotBottom}}, Tone: sheet.Faint})
	stride := tick(cmp.Or(last-first, 1) / 8)
	if len(p.across) > 1 {
		stride = max(stride, tick(p.across[1]-first))
	}
	for i := range 10 {
		if value := (math.Ceil(first/stride-1e-9) + float64(i)) * stride; value <= last+1e-9 {
			figure.Labels = append(figure.Labels, label(at(value, 0).X, plotBottom+11, reckon.Number(value), sheet.Faint))
		}
	}
	figure.Labels = append(figure.Labels, label((plotLeft+plotRight)/2, plotBottom+27, p.axis, sheet.Plain))
	if mark := p.mark.Value; p.mark.Set && mark >= first && mark <= last {
		figure.Lines = append(figure.Lines, dashed([]sheet.Point{at(mark, 0), at(mark, top)}, sheet.Accent, dashes[2])...)
	}

	used, key := map[sheet.Tone]int{}, sheet.Point{X: plotLeft, Y: plotBottom + 47}
	for _, c := range curves {
		if used[c.tone] == len(dashes) {
			c.tone = sheet.Plain
		}
		dash := dashes[used[c.tone]%len(dashes)]
		used[c.tone]++
		var points []sheet.Point
		for i, every := 0, 1+len(p.across)/mostDots; i < len(p.across)-1; i += every {
			points = append(points, at(p.across[i], c.chances[i]))
		}
		end := at(last, c.chances[len(c.chances)-1])
		figure.Lines, figure.Rings = append(figure.Lines, dashed(append(points, end), c.tone, dash)...), append(figure.Rings, sheet.Ring{Centre: end, Radius: 2, Tone: c.tone, Filled: true})

		const sample, letter = 20, 6.6
		width := letter * float64(utf8.RuneCountInString(c.label))
		if key.X+sample+width > plotWidth {
			key = sheet.Point{X: plotLeft, Y: key.Y + 17}
		}
		figure.Lines = append(figure.Lines, dashed([]sheet.Point{key, {X: key.X + sample, Y: key.Y}}, c.tone, dash)...)
		figure.Labels = append(figure.Labels, label(key.X+sample+4+width/2, key.Y, c.label, c.tone))
		key.X += sample + width + 18
	}
	figure.Height = key.Y + 10
	return figure
}

func label(x, y float64, text string, tone sheet.Tone) sheet.Label {
	return sheet.Label{At: sheet.Point{X: x, Y: y}, Text: text, Tone: tone, Room: plotWidth}
}

// tick is the least of 1, 2, 5, 10, 20 …, or of their tenths, that is no shorter than a length.
func tick(length float64) float64 {
	unit := math.Pow10(int(math.Floor(math.Log10(length))))
	for _, times := range []float64{1, 2, 5} {
		if unit*times >= length*(1-1e-9) {
			return unit * times
		}
	}
	return 10 * unit
}

// dashed breaks a line into dashes.
func dashed(points []sheet.Point, tone sheet.Tone, dash [2]float64) (lines []sheet.Line) {
	down, left := true, dash[0]
	for i, to := range points[1:] {
		for from := points[i]; from != to; {
			end, length := to, math.Hypot(to.X-from.X, to.Y-from.Y)
			if length > left {
				end = sheet.Point{X: from.X + (to.X-from.X)*left/length, Y: from.Y + (to.Y-from.Y)*left/length}
			}
			if down {
				lines = append(lines, sheet.Line{Points: []sheet.Point{from, end}, Tone: tone})
			}
			from, left = end, left-length
			if left <= 0 {
				down, left = !down, dash[1]
				if down {
					left = dash[0]
				}
			}
		}
	}
	return lines
}
