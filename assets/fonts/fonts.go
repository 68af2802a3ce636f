// Package fonts holds the typefaces that Khatam prints in. OFL.txt is their licence.
package fonts

import _ "embed"

// Noto Serif draws Latin, Greek and Cyrillic, and Amiri draws Arabic.
var (
	//go:embed NotoSerif-Regular.ttf
	Serif []byte
	//go:embed NotoSerif-Bold.ttf
	SerifBold []byte
	//go:embed NotoSerif-Italic.ttf
	SerifItalic []byte
	//go:embed Amiri-Regular.ttf
	Arabic []byte
)
