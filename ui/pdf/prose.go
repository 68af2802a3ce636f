package pdf

import (
	"cmp"
	"strings"

	"khatam/domain/sheet"
	"khatam/ui/textlayout"
)

func (s setter) prose(prose sheet.Prose) (strips []strip) {
	look := s.body()
	switch {
	case prose.Aside:
		look = style{italic, 0.88 * s.size, grey}
	case prose.Look == sheet.Subheading:
		look.face = bold
	case prose.Look == sheet.Quotation:
		look.face = italic
	}
	lines := prose.Stressed()
	// Text that runs backward is ordered a whole line at a time, and its font has one weight.
	if lines == nil || textlayout.HasRightToLeft(prose.Text) {
		return s.text(look, prose.Text, flush)
	}
	for _, spans := range lines {
		strips = append(strips, s.stressed(look, s.fragmentsOf(look, spans))...)
	}
	return tieEnds(strips)
}

// fragment is a word, or the part of one that is in one style.
type fragment struct {
	style
	line
	// parted says that a space comes before it.
	parted bool
}

func (s setter) fragmentsOf(look style, spans []sheet.Span) (fragments []fragment) {
	parted := false
	for _, span := range spans {
		own := look
		if span.Bold {
			own.face = bold
		} else if span.Italic {
			own.face = italic
		}
		for i, word := range strings.Split(drawable(span.Text), " ") {
			if parted = parted || i > 0; word == "" {
				continue
			}
			for _, piece := range s.ruler(own).Split(word, s.width) {
				fragments = append(fragments, fragment{own, line{text: piece.Text, width: piece.Width}, parted})
				parted = false
			}
		}
	}
	return fragments
}

// stressed fills lines with fragments, and breaks between words wherever a word fits a line.
func (s setter) stressed(look style, fragments []fragment) (strips []strip) {
	space := s.pen.width(look, " ")
	for len(fragments) > 0 {
		fits, words, used := 1, 0, fragments[0].width
		for ; fits < len(fragments); fits++ {
			if next := fragments[fits]; next.parted {
				words, used = fits, used+space
			}
			if used += fragments[fits].width; used > s.width+textlayout.Slack {
				fits = cmp.Or(words, fits)
				break
			}
		}
		set := fragments[:fits]
		strips, fragments = append(strips, strip{height: look.leading(), draw: func(x, y float64) {
			for i, one := range set {
				if i > 0 && one.parted {
					x += space
				}
				s.write(one.style, one.line, x, y)
				x += one.width
			}
		}}), fragments[fits:]
	}
	return strips
}

// reply gives the grid to fill in, and attaches the spreadsheet.
func (s setter) reply(reply sheet.Reply) []strip {
	s.on.attach(reply.FileName, reply.CSV)
	remark := sheet.Prose{Text: "The same is attached to this PDF as the spreadsheet “" + reply.FileName + "”.", Aside: true}
	return append(s.table(reply.Grid), spaced(0.5*s.size, s.prose(remark))...)
}
