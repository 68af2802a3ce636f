package pdf

import (
	"slices"

	"khatam/ui/textlayout"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// shapingSize is large, because the shaper rounds to a 64th of a unit.
const shapingSize = 1000

// shape joins a run's letters as their script demands.
func (t *typecase) shape(r *run) {
	input := shaping.Input{
		Text: r.text, RunEnd: len(r.text), Face: t.face(r.face),
		Size: fixed.I(shapingSize), Script: language.LookupScript(r.text[0]),
	}
	if i := slices.IndexFunc(r.text, textlayout.IsRightToLeft); i >= 0 {
		input.Direction, input.Script = di.DirectionRTL, language.LookupScript(r.text[i])
	}
	r.glyphs = new(t.shaper.Shape(input))
	r.width = r.ems(r.glyphs.Advance)
}

// enlarged makes up for Amiri, which is small for its size.
func (r *run) enlarged() float64 {
	if r.face == arabic {
		return 1.15
	}
	return 1
}

func (r *run) ems(length fixed.Int26_6) float64 {
	return r.enlarged() * float64(length) / 64 / shapingSize
}

// outline draws a shaped run as curves, and lays invisible letters over them for searching to find.
func (p *pen) outline(r run, s style, x, y float64) {
	face := p.face(r.face)
	scale, at := s.size*r.enlarged()/float64(face.Upem()), x
	p.fill(s.colour)
	for _, glyph := range r.glyphs.Glyphs {
		if outline, ok := face.GlyphData(glyph.GlyphID).(font.GlyphOutline); ok && len(outline.Segments) > 0 {
			trace(p.on, outline, at+s.size*r.ems(glyph.XOffset), y-s.size*r.ems(glyph.YOffset), scale)
		}
		at += s.size * r.ems(glyph.Advance)
	}
	p.on.searchable(r, s, x, y, at-x)
}

func trace(on surface, outline font.GlyphOutline, x, y, scale float64) {
	var fromX, fromY float64
	for _, segment := range outline.Segments {
		at := func(i int) (float64, float64) {
			return x + scale*float64(segment.Args[i].X), y - scale*float64(segment.Args[i].Y)
		}
		toX, toY := at(len(segment.ArgsSlice()) - 1)
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			on.MoveTo(toX, toY)
		case opentype.SegmentOpQuadTo:
			// TrueType's curves are quadratic, and PDF's cubic.
			viaX, viaY := at(0)
			on.CurveBezierCubicTo((fromX+2*viaX)/3, (fromY+2*viaY)/3, (toX+2*viaX)/3, (toY+2*viaY)/3, toX, toY)
		default:
			on.LineTo(toX, toY)
		}
		fromX, fromY = toX, toY
	}
	on.DrawPath("F")
}
