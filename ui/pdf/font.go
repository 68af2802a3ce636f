package pdf

import (
	"bytes"
	"fmt"
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusanscondensed"
	"github.com/go-text/typesetting/font"

	"khatam/assets/fonts"
)

// typeface is a font that ships with Khatam. It is parsed when first needed, and then shared.
type typeface struct {
	name   string
	ttf    []byte
	parsed func() *font.Font
}

func bundled(name string, ttf []byte) *typeface {
	return &typeface{name, ttf, sync.OnceValue(func() *font.Font {
		face, err := font.ParseTTF(bytes.NewReader(ttf))
		if err != nil {
			panic(fmt.Sprintf("the bundled font %s is damaged: %v", name, err))
		}
		return face.Font
	})}
}

var (
	regular = bundled("NotoSerif", fonts.Serif)
	bold    = bundled("NotoSerifBold", fonts.SerifBold)
	italic  = bundled("NotoSerifItalic", fonts.SerifItalic)
	arabic  = bundled("Amiri", fonts.Arabic)
	// symbols has the arrows, ticks and further alphabets that Noto Serif lacks.
	symbols = bundled("DejaVuSansCondensed", dejavusanscondensed.TTF)
)

// colour is red, green and blue. Every ink is dark enough to survive a black-and-white printer.
type colour [3]int

var (
	black = colour{20, 20, 20}
	grey  = colour{85, 85, 85}
	red   = colour{115, 25, 25}
	ruled = colour{175, 175, 175}
	wash  = colour{243, 240, 234}
	white = colour{255, 255, 255}
)

// style is how a piece of text is set. Sizes, like all lengths here, are in points.
type style struct {
	face   *typeface
	size   float64
	colour colour
}

// leading is the height of a line, and baseline how far down it the letters stand.
func (s style) leading() float64  { return 1.36 * s.size }
func (s style) baseline() float64 { return 1.02 * s.size }
