package markup

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"strings"

	"khatam/domain/record"
	"khatam/domain/sheet"
)

func (h *hypertext) illustration(block sheet.Block, alt string) {
	switch block := block.(type) {
	case sheet.Picture:
		if len(block.Data) > 0 {
			h.writef("<img alt=\"%s\" src=\"data:%s;base64,%s\">\n", escaped(alt), mediaType(block), base64.StdEncoding.EncodeToString(block.Data))
		}
	case sheet.Figure:
		h.figure(block)
	}
}

func mediaType(picture sheet.Picture) string {
	if bytes.HasPrefix(picture.Data, []byte("\x89PNG")) {
		return "image/png"
	}
	return "image/jpeg"
}

func (h *hypertext) figure(figure sheet.Figure) {
	h.writef("<svg role=\"img\" aria-label=\"%s\" viewBox=\"0 0 %g %g\">\n", escaped(figure.Caption), figure.Width, figure.Height)
	for _, line := range figure.Lines {
		points := make([]string, len(line.Points))
		for i, point := range line.Points {
			points[i] = fmt.Sprintf("%.1f,%.1f", point.X, point.Y)
		}
		h.writef("<polyline%s points=%q/>\n", classOf(line.Tone), strings.Join(points, " "))
	}
	for _, ring := range figure.Rings {
		fill := "none"
		if ring.Filled {
			fill = "currentColor"
		}
		h.writef("<circle%s cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=%q/>\n", classOf(ring.Tone), ring.Centre.X, ring.Centre.Y, ring.Radius, fill)
	}
	const letterWidth, lineHeight = 2.0, 4.6
	for _, label := range figure.Labels {
		for i, text := range []string{label.Text, label.Under} {
			h.element("text", fmt.Sprintf(` x="%.1f" y="%.1f"`, label.At.X, label.At.Y+lineHeight*float64(i)), record.Clip(text, max(2, int(label.Room/letterWidth))))
		}
	}
	h.WriteString("</svg>\n")
}
