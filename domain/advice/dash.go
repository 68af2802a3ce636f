package advice

import (
	"math"

	"khatam/domain/sheet"
)

// dash is how far the pen is down, and then up.
type dash struct{ down, up float64 }

var (
	dotted, sparse = dash{2, 3}, dash{1, 9}
	// dashes tell apart the curves of one tone.
	dashes = []dash{{down: math.Inf(1)}, {7, 4}, dotted}
)

// dashed breaks a line into dashes.
func dashed(points []sheet.Point, tone sheet.Tone, dash dash) (lines []sheet.Line) {
	down, left := true, dash.down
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
			if left <= 0 && down {
				down, left = false, dash.up
			} else if left <= 0 {
				down, left = true, dash.down
			}
		}
	}
	return lines
}
