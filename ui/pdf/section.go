package pdf

import (
	"slices"

	"khatam/domain/sheet"
)

// section heads its blocks, and heads them again wherever they go on in another column.
func (s setter) section(section sheet.Section) []strip {
	// A section as short as this is never split.
	const short = 110
	var strips []strip
	for _, block := range section.Blocks {
		more := spaced(0.5*s.size, s.block(block))
		// A remark stays with what it is about, which comes after it only at the head of a section.
		if prose, _ := block.(sheet.Prose); prose.Aside && len(strips) > 0 {
			strips[len(strips)-1].tied = true
		} else if prose.Aside && len(more) > 0 && len(section.Blocks) > 1 {
			more[len(more)-1].tied = true
		}
		strips = append(strips, more...)
	}
	if len(strips) == 0 {
		return nil
	}
	if heightOf(strips) < short {
		tie(strips)
	}
	if section.Title != "" {
		heading := style{bold, 1.17 * s.size, red}
		again := s.underlined([]strip{
			s.lineStrip(heading, s.shorten(heading, section.Title+", continued", s.width), flush),
		})
		for i := range strips {
			strips[i].repeat = slices.Concat(again, strips[i].repeat)
		}
		strips = append(s.underlined(s.text(heading, section.Title, flush)), spaced(0, strips)...)
	}
	return spaced(1.15*s.size, strips)
}

func (s setter) underlined(heading []strip) []strip {
	heading = tie(append(heading, strip{height: 3.5, draw: func(x, y float64) { s.rule(red, 0.7, x, y+0.5, s.width) }}))
	heading[len(heading)-1].tied = true
	return heading
}

// bands sets a page's notices and sections. Narrow ones that come together share two columns.
func (s setter) bands(page sheet.Page) (bands []band) {
	for _, notice := range page.Notices {
		bands = append(bands, band{strips: spaced(5, s.notice(notice))})
	}
	half, pairing := s.within((s.width-gutter)/2), false
	for i, section := range page.Sections {
		switch {
		case !section.Wide && pairing:
			last := &bands[len(bands)-1]
			last.strips = append(last.strips, half.section(section)...)
		case !section.Wide && i+1 < len(page.Sections) && !page.Sections[i+1].Wide:
			bands, pairing = append(bands, band{half.section(section), true}), true
		default:
			bands, pairing = append(bands, band{strips: s.section(section)}), false
		}
	}
	return slices.DeleteFunc(bands, func(b band) bool { return len(b.strips) == 0 })
}
