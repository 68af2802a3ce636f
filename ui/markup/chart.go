package markup

import (
	"khatam/domain/record"
	"khatam/domain/sheet"
)

// anchorOf names the place where a file has a record.
func anchorOf(id record.ID) string { return "record-" + string(id) }

// textAnchors are SVG's words for each alignment.
var textAnchors = map[sheet.Align]string{sheet.Starting: "start", sheet.Centred: "middle", sheet.Ending: "end"}

// fitted cuts a chart's label to the room that it has.
func fitted(label sheet.Label) string {
	const letterWidth = 0.52 * sheet.ChartText
	return record.Clip(label.Text, max(2, int(label.Room/letterWidth)))
}

// pinLabel gives the words beside a pin.
func pinLabel(figure sheet.Figure, pin sheet.Pin) sheet.Label {
	const room = 200
	side := figure.SideFor(pin)
	at := sheet.Point{X: pin.At.X + 2*float64(side)*(sheet.PinRadius+4), Y: pin.At.Y}
	return sheet.Label{At: at, Text: pin.Text, Align: side, Room: room, Link: pin.Link}
}
