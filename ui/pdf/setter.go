package pdf

import (
	"strings"

	"khatam/domain/sheet"
)

// setter turns blocks into strips of one width.
type setter struct {
	*pen
	width float64
	// size is that of running text. Every other follows from it.
	size float64
}

func (s setter) within(width float64) setter {
	s.width = width
	return s
}

func (s setter) body() style  { return style{regular, s.size, black} }
func (s setter) small() style { return style{regular, 0.85 * s.size, grey} }

// toned tells news by weight and not by colour, which a printer may lack.
func (s setter) toned(tone sheet.Tone) style {
	switch tone {
	case sheet.Faint:
		return style{regular, s.size, grey}
	case sheet.Accent, sheet.Bad:
		return style{bold, s.size, black}
	}
	return s.body()
}

// align says how much of a line's spare room goes before it.
type align float64

const (
	flush   align = 0
	centred align = 0.5
	ending  align = 1
)

func (s setter) lineStrip(st style, text line, how align) strip {
	height := st.leading()
	if strings.ContainsFunc(text.text, isArabic) {
		height *= 1.25 // its letters hang far below the line
	}
	return strip{height: height, draw: func(x, y float64) { s.write(st, text, x+float64(how)*(s.width-text.width), y) }}
}

func (s setter) text(st style, text string, how align) (strips []strip) {
	if text == "" {
		return nil
	}
	lines, gap := s.wrap(st, text, s.width), 0.0
	for _, line := range lines {
		if line.text == "" {
			gap = 0.6 * st.leading()
			continue
		}
		at := how
		if line.backward && how == flush && len(lines) > 1 {
			at = ending
		}
		strips = append(strips, spaced(gap, []strip{s.lineStrip(st, line, at)})...)
		gap = 0
	}
	return tieEnds(strips)
}

func (s setter) block(block sheet.Block) []strip {
	switch block := block.(type) {
	case sheet.Facts:
		return s.facts(block)
	case sheet.Table:
		return s.table(block)
	case sheet.Scores:
		return s.scores(block)
	case sheet.Tracks:
		return s.tracks(block)
	case sheet.Notice:
		return s.notice(block)
	case sheet.Figure, sheet.Picture:
		if figure, _ := block.(sheet.Figure); figure.Wide {
			return s.illustration(block, size{s.width, chartHeight})
		}
		return s.illustration(block, size{min(s.width, 380), 190})
	case sheet.Reply:
		return s.reply(block)
	case sheet.Prose:
		return s.prose(block)
	}
	return nil
}

func (s setter) notice(notice sheet.Notice) []strip {
	const indent = 8
	strips := s.within(s.width-indent).text(s.toned(notice.Tone), notice.Text, flush)
	for i, plain := range strips {
		strips[i].draw = func(x, y float64) {
			s.fill(red)
			s.on.Rect(x, y, 2, plain.height, "F")
			plain.draw(x+indent, y)
		}
	}
	return strips
}
