package pdf

import (
	"slices"

	"khatam/domain/sheet"
)

// A card is 63 by 81 mm: it fits a sleeve for playing cards, and nine fit either paper.
const (
	cardWidth, cardHeight = 178.6, 229.6
	cardsAcross           = 3
	cardMargin            = 9.0
)

// cards deals pages onto leaves to be cut up. What one card cannot hold goes on to the next.
func (b *book) cards(document sheet.Document) error {
	s := setter{pen: b.pen, width: cardWidth - 2*cardMargin}
	room, dealt := cardHeight-2*cardMargin, 0
	// The mark on the leaf is cut away, so each of the GM's cards has its own.
	var foot []strip
	if document.Audience == sheet.GM {
		foot = s.text(style{bold, 6, black}, document.Audience.Copy(), ending)
	}
	for _, card := range document.Cards {
		for rest, first := s.cardWithin(card, room-heightOf(foot)), true; len(rest) > 0; first, dealt = false, dealt+1 {
			place := dealt % (cardsAcross * cardsAcross)
			if place == 0 {
				b.begin(b.paper, document.Title)
			}
			x := (b.paper.width-cardsAcross*cardWidth)/2 + float64(place%cardsAcross)*cardWidth
			b.y = top + float64(place/cardsAcross)*cardHeight
			if first {
				b.mark(card.Title, 0)
			}
			count := fitting(rest, room-heightOf(foot), true)
			b.leaf().put([]strip{{draw: s.cardEdge}}, x, b.y)
			b.leaf().put(rest[:count], x+cardMargin, b.y+cardMargin)
			b.leaf().put(foot, x+cardMargin, b.y+cardMargin+room-heightOf(foot))
			rest = resumed(rest[count:])
		}
		if err := b.step(); err != nil {
			return err
		}
	}
	return nil
}

// cardWithin sets a card in the largest type that fits, down to the smallest that is easy to read.
func (s setter) cardWithin(card sheet.Page, room float64) (strips []strip) {
	for _, size := range []float64{8.4, 7.7, 7} {
		s.size = size
		if strips = s.card(card); heightOf(strips) <= room {
			break
		}
	}
	return strips
}

func (s setter) card(card sheet.Page) []strip {
	title := style{bold, 10, black}
	strips := s.underlined(slices.Concat(s.text(title, card.Title, flush),
		s.text(style{italic, s.size, grey}, card.Subtitle, flush)))
	for _, notice := range card.Notices {
		strips = append(strips, spaced(3, s.notice(notice))...)
	}
	for _, section := range card.Sections {
		strips = append(strips, spaced(3, s.section(section))...)
	}
	again := s.underlined(slices.Concat(
		[]strip{s.lineStrip(title, s.shorten(title, card.Title, s.width), flush)},
		s.text(style{italic, s.size, grey}, "continued", flush),
	))
	for i := 1; i < len(strips); i++ {
		strips[i].repeat = slices.Concat(again, strips[i].repeat)
	}
	return strips
}

func (s setter) cardEdge(x, y float64) {
	s.stroke(ruled, 0.4)
	s.on.Rect(x, y, cardWidth, cardHeight, "D")
	s.stroke(red, 0.7)
	s.on.RoundedRect(x+4, y+4, cardWidth-8, cardHeight-8, 5, "1234", "D")
}
